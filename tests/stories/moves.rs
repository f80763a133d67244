//! Moves and result patterns on arrows.

use grid::{Frames, Grid, frames, grid};
use indoc::indoc;
use pretty_assertions::assert_eq;

use crate::rack::{Full, Slot, Slots, rack};
use crate::{fails_saying, fails_with};

#[test]
fn a_full_column_refuses_a_piece() {
    let end = frames! { Slots:
        =======           =======                        =======
        . o . .  =[1]=>   . x . .  =[1 -> Err(Full)]=>   . x . .
        . x o .           . o . .                        . o . .
        =======           . x o .                        . x o .
                          =======                        =======
    }
    .on(rack())
    .assert_moves(|rack, x| rack.play(x, Slot::Cross));
    assert_eq!(end.pieces(), 4);
}

#[test]
fn moves_are_evaluated_and_played_in_the_order_of_the_frames() {
    let mut evaluated = Vec::new();
    let mut note = |n: u8| {
        evaluated.push(n);
        n
    };
    let story = frames! { u8:
        =                         =  =[note(3)]=>  =
        0                         12               123
        =  =[note(1), note(2)]=>  =                =
    };
    assert_eq!(evaluated, [1, 2, 3]);
    story.assert_moves(|board, digit| board[0] = 10 * board[0] + digit);
}

#[test]
fn a_move_is_any_expression() {
    fn pick<A, B>(a: A, _: B) -> A {
        a
    }
    let word = String::from("x");
    let mut seen = Vec::new();
    frames! { "a" =[pick::<usize, fn() -> u8>(1, || 0), word.len(), [1, 3].into_iter().fold(0, |a: usize, b| a.max(b)), if 1 < 2 { 4 } else { 0 }, "]=>".len(),]=> "a" }
        .assert_moves(|_, n| seen.push(n));
    assert_eq!(seen, [1, 1, 3, 4, 3]);
    frames! { "a" =[|a: u8, b: u8| a | b -> 3]=> "a" }.assert_moves(|_, or| or(1, 2));
}

#[test]
fn guards_share_variables_and_take_results_by_value() {
    let want = String::from("ok");
    frames! { "a" =[1 -> text if text == want, 2 -> text if text == want && want.len() < 3]=> "a" }
        .assert_moves(|_, _| String::from("ok"));
    fails_saying(
        || frames! { "a" =[-> n if n > 1]=> "a" }.assert_moves(|_, ()| 1),
        "step 1 of 1: expected the result n if n > 1, found 1",
    );
}

#[test]
fn a_plain_arrow_is_the_unit_move() {
    frames! { ["a", "."] => [".", "a"] =[-> false]=> [".", "a"] }
        .assert_moves(|board, ()| board.fall());
}

#[test]
fn a_refused_move_fails_even_if_the_board_is_right() {
    let report = indoc! {"
        step 1 of 1, move 'r': the step returned false, but its arrow has no pattern for that
        help: if you expect that result, write `=['r' -> false]=>`; if no result matters, end the step with a semicolon

             before    actual
         0   ab        ab
    "};
    fails_with(|| frames! { "ab" =['r']=> "ab" }.assert_moves(|_, _| false), report);
    fails_saying(|| frames! { "a" =[1]=> "a" }.assert_moves(|_, _| None::<()>), "-> None]=>");
    fails_saying(
        || frames! { "a" =[1]=> "a" }.assert_moves(|_, _| Err::<(), _>(Full)),
        "Err(Full)",
    );
}

#[test]
fn a_nested_refusal_fails_too() {
    frames! { "a" =[1]=> "a" }.assert_moves(|_, _| Ok::<_, Full>(Some(true)));
    fails_saying(
        || frames! { "a" =[1]=> "a" }.assert_moves(|_, _| Ok::<_, Full>(false)),
        "Ok(false)",
    );
    fails_saying(|| frames! { "a" =[1]=> "a" }.assert_moves(|_, _| Some(None::<()>)), "Some(None)");
}

#[test]
fn a_result_needs_no_trait() {
    struct Opaque(u8);
    frames! { "a" =[1 -> Opaque(1)]=> "a" }.assert_moves(|_, n| Opaque(n));
    fails_saying(
        || frames! { "a" =[2 -> Opaque(1)]=> "a" }.assert_moves(|_, n| Opaque(n)),
        "Opaque`, which has no `Debug`",
    );
}

#[test]
fn a_wrong_result_and_a_wrong_board_are_both_reported() {
    let story = frames! { Slots:
        ===                      ===
        x .  =[0 -> Err(_)]=>    x .
        ===                      ===
    };
    let report = indoc! {"
        step 1 of 1, move 0: expected the result Err(_), found Ok(())
        1 of 4 cells differs

             before    expected    actual
             0 1       0  1        0  1
         1            [.] .       [o] .
         0   x .       x  .        x  .

        (0, 1): expected Empty, found Nought (outside the picture)
    "};
    fails_with(|| story.on(rack()).assert_moves(|rack, x| rack.play(x, Slot::Nought)), report);
}

#[test]
fn a_report_names_the_moves_as_they_are_written() {
    let bump = |board: &mut Grid<u8>, by: u8| {
        board[0] += by;
        by > 0
    };
    fails_saying(
        || frames! { "0" =[1]=> "1" =[u8::pow(1, 3), 2]=> "9" }.assert_moves(bump),
        "step 2 of 2, moves u8::pow(1, 3), 2: 1 of 1",
    );
    fails_saying(
        || frames! { "0" =[1, 0, 1]=> "2" }.assert_moves(bump),
        "step 1 of 1, move 0 (2 of 3): the step returned false",
    );
}

#[test]
fn a_panic_in_a_step_goes_on_as_it_is() {
    fails_with(
        || frames! { "a" =[1]=> "a" }.assert_moves(|_, _| -> bool { panic!("boom") }),
        "boom\n",
    );
}

#[test]
fn cells_may_look_like_parts_of_arrows() {
    let frames: Frames<&str> = frames! {
        ==========      ===
        a = [b]     =>  "=[1]=>" c
        ==========      ===
    };
    assert_eq!(
        frames.into_iter().collect::<Vec<_>>(),
        [Grid::from([["a", "=", "[b]"]]), Grid::from([["=[1]=>", "c"]])]
    );
    let three = frames! {
        "ab" => "cd",
        "ef" => "gh"
    };
    assert_eq!(
        three.into_iter().collect::<Vec<_>>(),
        [grid!["ab"], grid!["cd", "ef"], grid!["gh"]]
    );
    assert_eq!(frames! { "=[1]=>" => "a" }.iter().len(), 2);
}

#[test]
fn quoted_rows_stand_side_by_side_and_other_forms_follow() {
    let frames = frames! {
        "🐸a"      "b"  =>
        "cd"   =>  "e"
                   "f"

        "g"  =>  "h"
        "i"      "j"
        =>
        ["k"]
    };
    let expected =
        [grid!["🐸a", "cd"], grid!["b", "e", "f"], grid!["g", "i"], grid!["h", "j"], grid!["k"]];
    assert_eq!(frames.into_iter().collect::<Vec<_>>(), expected);
}

#[test]
fn a_move_may_borrow_a_temporary_beside_an_included_file() {
    let end =
        frames! { include_str!("../fixtures/v1/packed.txt") =[String::from("ab").as_str()]=> "ab" }
            .assert_moves(|board, text| *board = Grid::from_lines(text));
    assert_eq!(end.len(), 2);
}

#[test]
fn a_move_without_a_pattern_is_judged_as_usual_beside_one_with_a_guard() {
    let story = |first| {
        frames! { "a" =[first, false -> seen if seen != first]=> "a" }
            .assert_moves(|_, result: bool| result)
    };
    assert_eq!(story(true), grid!["a"]);
    fails_saying(|| story(false), "move first (1 of 2)");
}

#[test]
fn an_empty_string_is_an_empty_frame_beside_fenced_ones() {
    let story = frames! {
        ===                        ===
        a b  =[0]=>  ""  =[1]=>    . .  =[2]=>  "" =[3]=> ""
        ===                        ===
    };
    fails_saying(
        || story.assert_moves(|_: &mut Grid<char>, _| ()),
        "step 1 of 4, move 0: the sizes differ",
    );

    // Under a fence it is still a cell.
    let cells = frames! {
        ====      ====
        a ""  =>  "" a
        ====      ====
    };
    cells.assert_steps(|board: &mut Grid<&str>| *board = board.clone().flip_horizontal());
}
