//! `assert_agree`: two steps do the same to each board.

use std::fmt::Debug;

use crate::Grid;
use crate::diff::{Expected, Fit, Seen, Snapshot, grid_size};
use crate::quiet::catch;
use crate::search::boards::BoardLaw;
use crate::search::bug::{Bug, Function, Stop};
use crate::search::failure::ShowedNothing;
use crate::search::report::any_result;
use crate::search::starts::{Starts, read};

pub struct Agree<'f, B, R> {
    step: &'f mut dyn FnMut(&mut B) -> R,
    reference: &'f mut dyn FnMut(&mut B) -> R,
    first_result: Option<R>,
    has_had_effect: bool,
    expected: Option<Snapshot>,
}

impl<'f, B, R> Agree<'f, B, R> {
    pub fn new(
        step: &'f mut dyn FnMut(&mut B) -> R,
        reference: &'f mut dyn FnMut(&mut B) -> R,
    ) -> Self {
        Self { step, reference, first_result: None, has_had_effect: false, expected: None }
    }
}

impl<B, T: PartialEq + Debug + Clone, R: PartialEq + Debug> BoardLaw<B, T> for Agree<'_, B, R> {
    fn check(&mut self, starts: &mut Starts<'_, B, T>, picture: &Grid<T>) -> Result<(), Stop> {
        self.expected = None;
        let legend = starts.choices.legend;
        let size = grid_size(picture);
        let mut first = starts.load_if_wanted(picture)?;
        let caption = starts.adapter.caption_of(&first);
        let result = catch(|| (self.step)(&mut first));
        let view = read(&starts.adapter, &first);
        // Boards may share their cells, so the second is loaded only after the first has been read.
        let mut second = starts.load(picture)?;
        let expected_result = match (catch(|| (self.reference)(&mut second)), &result) {
            (Ok(expected), _) => expected,
            (Err(panic), Ok(_)) => return Err(Bug::Panicked(Function::SecondStep, panic).into()),
            (Err(_), Err(panic)) => {
                return Err(Bug::Panicked(Function::BothSteps, panic.clone()).into());
            }
        };
        let expected_view = read(&starts.adapter, &second)?;
        let after = expected_view.see(Fit::first_frame(size));
        let bug = match (result, view) {
            (Err(panic), _) => Some(Bug::Panicked(Function::FirstStep, panic)),
            (_, Err(bug)) => Some(bug),
            (Ok(result), Ok(view)) => {
                let diff = Expected::of_board(after.clone(), legend)
                    .diff(&view.see(Fit::frame(after.size(), size)));
                Bug::disagreement(diff, &result, &expected_result)
            }
        };
        // The reference may change only the cells, so its `derived` values are not checked.
        if let Some(bug) = bug.or_else(|| starts.check_derived(&first, picture).err()) {
            self.expected = after.frame(legend);
            self.first_result.get_or_insert(expected_result);
            return Err(bug.into());
        }
        starts.note(&first)?;
        if !self.has_had_effect {
            let has_changed = Expected::of_board(Seen::of_grid(picture), legend)
                .with_caption(caption.as_deref())
                .diff(&after)
                .is_some();
            let is_new_result =
                self.first_result.as_ref().is_some_and(|first| *first != expected_result);
            self.has_had_effect = has_changed || is_new_result;
            self.first_result.get_or_insert(expected_result);
        }
        Ok(())
    }

    fn check_shown(&self) -> Result<(), ShowedNothing> {
        if self.has_had_effect { Ok(()) } else { Err(ShowedNothing::StepChangedNothing) }
    }

    fn take_expected(&mut self) -> Option<Snapshot> {
        self.expected.take()
    }

    fn any_result(&self) -> Option<&'static str> {
        any_result(self.first_result.as_ref()?)
    }
}
