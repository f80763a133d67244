//! A test that is set up and never run does not pass.

use grid::{frames, marks};

use crate::counter::{Game, without_caption as game};
use crate::{fails_saying, support};

#[track_caller]
fn fails_when_dropped<T>(set_up: impl FnOnce() -> T, assertion: &str) {
    let report = support::failure(|| drop(set_up()));
    assert!(report.starts_with(&format!("the test that was set up at {}:", file!())), "{report}");
    assert!(report.ends_with(&format!("such as `.{assertion}(…)`")), "{report}");
}

#[test]
fn whatever_has_an_adapter_fails_if_it_is_dropped_unused() {
    fails_when_dropped(|| frames! { "." => "x" }.on(game()), "assert_steps");
    fails_when_dropped(|| frames! { "." =[0 -> ()]=> "x" }.on(game()), "assert_moves");
    fails_when_dropped(|| marks! { #[spaced] "[.] x" }.on(game()), "assert_marks");
    fails_when_dropped(|| game().search(['.', 'x']).random(3, 2), "assert_always");
    fails_when_dropped(|| game().search([]).play(Game::free_cells, Game::play), "assert_always");
}

#[test]
fn it_is_enough_to_run_one_clone() {
    let story = frames! { "." => "x" }.on(game());
    let copy = story.clone();
    drop(story);
    copy.assert_steps(|game| game.play(0));

    let marks = marks! { #[spaced] "[.] x" }.on(game());
    marks.clone().assert_marks(|_| [(0, 0)]);
}

#[test]
fn an_earlier_failure_keeps_its_own_message() {
    let test = || {
        let _story = frames! { "." => "x" }.on(game());
        panic!("the first failure");
    };
    fails_saying(test, "the first failure");
}
