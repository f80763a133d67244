//! `assert_symmetric`: a twin that starts from the transformed board stays its image.

use std::fmt::Debug;
use std::format;
use std::string::String;
use std::vec::Vec;

use crate::Grid;
use crate::adapter::View;
use crate::cells::DynLegend;
use crate::diff::{Expected, Fit, Seen, Snapshot, grid_size};
use crate::quiet::catch;
use crate::search::boards::BoardLaw;
use crate::search::bug::{Bug, Function, ListDiff, LoadError, Stop, Story, Twin, texts};
use crate::search::failure::ShowedNothing;
use crate::search::games::{Engine, GameLaw, Turn};
use crate::search::starts::{Starts, load, read};
use crate::story::Accepted;

/// The user's function from a whole board to its image.
struct Transform<'f, T> {
    function: &'f mut dyn FnMut(Grid<T>) -> Grid<T>,
    has_changed_a_board: bool,
}

impl<T: PartialEq + Debug + Clone> Transform<'_, T> {
    fn apply(&mut self, view: &View<T>) -> Result<Grid<T>, Bug> {
        let board = view.grid().expect("a sparse board has been refused");
        let image = catch(|| (self.function)(board.clone()))
            .map_err(|panic| Bug::Panicked(Function::Transform, panic))?;
        self.has_changed_a_board = self.has_changed_a_board || image != *board;
        Ok(image)
    }

    fn load_twin<B>(&mut self, starts: &Starts<'_, B, T>, view: &View<T>) -> Result<B, Stop> {
        let image = self.apply(view)?;
        let load = |caption| {
            let twin = starts
                .while_loading(|| load(&starts.adapter, &image, caption, starts.choices.legend));
            twin.map_err(|error| Stop::from(LoadError::InTwin(error.into())))
        };
        // A start that is its own image needs neither a setter nor a caption that can be set.
        if view.grid() == Some(&image) {
            let twin = load(None)?;
            if starts.adapter.caption_of(&twin).as_deref() == view.caption() {
                return Ok(twin);
            }
        }
        if starts.adapter.is_read_only() {
            return Err(Bug::NoTwin.into());
        }
        load(view.caption())
    }

    /// Checks that the `twin` shows the image of a board, and the same caption.
    fn check(&mut self, view: &View<T>, twin: &View<T>, legend: DynLegend<T>) -> Result<(), Bug> {
        let image = self.apply(view)?;
        if twin.grid() == Some(&image) && twin.caption() == view.caption() {
            return Ok(());
        }
        let expected =
            Expected::of_board(Seen::of_grid(&image), legend).with_caption(view.caption());
        match expected.diff(&Seen { background: None, ..twin.see(Fit::WHOLE_BOARD) }) {
            Some(diff) => Err(Bug::WrongBoard(diff.into())),
            None => Ok(()),
        }
    }

    fn check_shown(&self) -> Result<(), ShowedNothing> {
        if self.has_changed_a_board { Ok(()) } else { Err(ShowedNothing::TransformChangedNothing) }
    }
}

/// The frame of a twin whose board was loaded from a picture of its whole size.
fn frame<T: PartialEq>(view: &View<T>, legend: DynLegend<T>) -> Option<Snapshot> {
    view.see_in_use(grid_size(view.grid()?)).frame(legend)
}

pub struct SymmetricGames<'f, B, T, M> {
    transform: Transform<'f, T>,
    transform_move: &'f mut dyn FnMut(M) -> M,
    twin: Option<TwinGame<B, T, M>>,
}

struct TwinGame<B, T, M> {
    board: B,
    start: View<T>,
    moves: Vec<String>,
    /// The board in the last position that was checked, and in the one before.
    now: Option<View<T>>,
    before_last: Option<View<T>>,
    /// The image of the move that the first game makes next.
    next: Option<M>,
}

impl<B, T: PartialEq, M> TwinGame<B, T, M> {
    fn blame(&self, bug: Bug, legend: DynLegend<T>) -> Bug {
        let story = frame(&self.start, legend).map(|start| Story {
            start,
            moves: self.moves.clone(),
            before_last: self.before_last.as_ref().and_then(|view| frame(view, legend)),
            after_last: None,
        });
        Bug::Twin(Twin { story, bug }.into())
    }
}

impl<'f, B, T: PartialEq + Debug + Clone, M: Debug> SymmetricGames<'f, B, T, M> {
    pub fn new(
        function: &'f mut dyn FnMut(Grid<T>) -> Grid<T>,
        transform_move: &'f mut dyn FnMut(M) -> M,
    ) -> Self {
        Self {
            transform: Transform { function, has_changed_a_board: false },
            transform_move,
            twin: None,
        }
    }
}

impl<B, T: PartialEq + Debug + Clone, M: Debug, R: Accepted> GameLaw<B, T, M, R>
    for SymmetricGames<'_, B, T, M>
{
    fn start(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &B,
        _: &Grid<T>,
    ) -> Result<(), Stop> {
        let board = self.transform.load_twin(&engine.starts, &engine.read(board)?)?;
        let start = engine.read(&board)?;
        self.twin = Some(TwinGame {
            board,
            start,
            moves: Vec::new(),
            now: None,
            before_last: None,
            next: None,
        });
        Ok(())
    }

    fn check_position(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &mut B,
        turn: Turn<'_, M>,
    ) -> Result<(), Bug> {
        let twin = self.twin.as_mut().expect("the game has started");
        let legend = engine.starts.choices.legend;
        let view = engine.read(board)?;
        // Moves need not be `Clone`, so they are listed once more to be transformed.
        let moves = engine.moves(board)?;
        if let Some(diff) = ListDiff::new(&texts(&moves), &texts(turn.legal)) {
            return Err(Bug::WrongMoves(diff));
        }
        let next = turn
            .next
            .and_then(|next| moves.iter().position(|listed| format!("{listed:?}") == next));
        let mut images: Vec<M> =
            catch(|| moves.into_iter().map(&mut *self.transform_move).collect())
                .map_err(|panic| Bug::Panicked(Function::Transform, panic))?;
        let mut check = || {
            let twin_view = engine.read(&twin.board)?;
            self.transform.check(&view, &twin_view, legend)?;
            match ListDiff::new(&texts(&engine.moves(&twin.board)?), &texts(&images)) {
                Some(diff) => Err(Bug::WrongMoves(diff)),
                None => Ok(twin_view),
            }
        };
        twin.now = Some(check().map_err(|bug| twin.blame(bug, legend))?);
        twin.next = next.map(|index| images.swap_remove(index));
        Ok(())
    }

    fn play(
        &mut self,
        engine: &mut Engine<'_, B, T, M, R>,
        board: &mut B,
        played: M,
    ) -> Result<(), Bug> {
        engine.play(board, played)?;
        let twin = self.twin.as_mut().expect("the game has started");
        let image = twin.next.take().expect("the move is in the list");
        twin.moves.push(format!("{image:?}"));
        twin.before_last = twin.now.take();
        let played =
            engine.play(&mut twin.board, image).and_then(|()| engine.check_derived(&twin.board));
        played.map_err(|bug| twin.blame(bug, engine.starts.choices.legend))
    }

    fn check_shown(&self) -> Result<(), ShowedNothing> {
        self.transform.check_shown()
    }
}

pub struct SymmetricBoards<'f, B, T, R> {
    transform: Transform<'f, T>,
    step: &'f mut dyn FnMut(&mut B) -> R,
    has_had_effect: bool,
    first_result: Option<R>,
}

impl<'f, B, T, R> SymmetricBoards<'f, B, T, R> {
    pub fn new(
        function: &'f mut dyn FnMut(Grid<T>) -> Grid<T>,
        step: &'f mut dyn FnMut(&mut B) -> R,
    ) -> Self {
        let transform = Transform { function, has_changed_a_board: false };
        Self { transform, step, has_had_effect: false, first_result: None }
    }

    /// Makes the step, and reads the board.
    fn step(
        &mut self,
        starts: &Starts<'_, B, T>,
        board: &mut B,
        picture: &Grid<T>,
    ) -> Result<(R, View<T>), Bug>
    where
        T: PartialEq + Debug + Clone,
    {
        let result =
            catch(|| (self.step)(board)).map_err(|panic| Bug::Panicked(Function::Step, panic))?;
        starts.check_derived(board, picture)?;
        Ok((result, read(&starts.adapter, board)?))
    }
}

impl<B, T: PartialEq + Debug + Clone, R: PartialEq + Debug> BoardLaw<B, T>
    for SymmetricBoards<'_, B, T, R>
{
    fn check(&mut self, starts: &mut Starts<'_, B, T>, picture: &Grid<T>) -> Result<(), Stop> {
        let legend = starts.choices.legend;
        let mut board = starts.load_if_wanted(picture)?;
        let before = read(&starts.adapter, &board)?;
        let (result, after) = self.step(starts, &mut board, picture)?;
        starts.note(&board)?;
        let mut twin = self.transform.load_twin(starts, &before)?;
        let twin_start = read(&starts.adapter, &twin)?;
        let checked =
            self.step(starts, &mut twin, picture).and_then(|(twin_result, twin_after)| {
                self.transform.check(&after, &twin_after, legend)?;
                match Bug::disagreement(None, &result, &twin_result) {
                    Some(bug) => Err(bug),
                    None => Ok(()),
                }
            });
        if let Err(bug) = checked {
            let story = frame(&twin_start, legend).map(|start| Story {
                start,
                moves: Vec::new(),
                before_last: None,
                after_last: None,
            });
            return Err(Bug::Twin(Twin { story, bug }.into()).into());
        }
        self.has_had_effect |= before.grid() != after.grid()
            || before.caption() != after.caption()
            || self.first_result.as_ref().is_some_and(|first| *first != result);
        self.first_result.get_or_insert(result);
        Ok(())
    }

    fn check_shown(&self) -> Result<(), ShowedNothing> {
        self.transform.check_shown()?;
        if self.has_had_effect { Ok(()) } else { Err(ShowedNothing::StepChangedNothing) }
    }
}
