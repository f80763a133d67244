//! Replaying a recording. `tests/projects/recordings.rs` makes and updates them.

use std::fs;
use std::path::{Path, PathBuf};

use grid::search::Play;
use indoc::indoc;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::three::{Bug, Three, moves, read_only, step, with_setter};
use crate::{fails_saying, support};

const PATH: &str = "tests/fixtures/v4/three.txt";
const TEXT: &str = include_str!("../fixtures/v4/three.txt");

type Games = Play<'static, Three, char, usize, Result<(), &'static str>>;

fn games(bug: Bug) -> Games {
    read_only(bug).search([]).play(moves, step).cases(8)
}

fn file(name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("recording-{name}.txt"));
    fs::write(&path, bytes).unwrap();
    path
}

#[test]
fn a_stored_recording_is_replayed_by_any_adapter_and_seed() {
    games(Bug::None).assert_recording(PATH);
    games(Bug::None).seed(9).assert_recording(PATH);
    with_setter(Bug::None).search([]).play(moves, step).cases(8).assert_recording(PATH);
    let backwards = |game: &Three| moves(game).into_iter().rev();
    read_only(Bug::None).search([]).play(backwards, step).cases(8).assert_recording(PATH);
}

#[test]
fn a_wrong_cell_is_drawn_with_its_line_and_a_story() {
    fails_saying(
        || games(Bug::SwapsDiscsOnTheRight).assert_recording(PATH),
        indoc! {r#"
        tests/fixtures/v4/three.txt:19: game 1, step 8, move 2: the position is not the recorded one, which is shown as expected
        2 of 9 cells differ

             before    expected    actual
             0 1 2     0  1  2     0  1  2
         2   x o .     x  o  .     x  o  .
         1   o x .     o  x [o]    o  x [x]
         0   o x x     o  x [x]    o  x [o]

          before ("o")
        expected ("x")
          actual ("x")

        (2, 1): expected 'o', found 'x'
        (2, 0): expected 'x', found 'o'

        ready to paste"#},
    );
}

#[test]
fn each_kind_of_difference_is_named() {
    fails_saying(|| games(Bug::UndoKeepsTheDice).assert_recording(PATH), "the caption differs");
    let search = || read_only(Bug::None).search([]).cases(8);
    fails_saying(
        || search().play(moves, |game, x| step(game, x).ok()).assert_recording(PATH),
        "the result differs\nrecorded: Ok(())\n  actual: Some(())",
    );
    let listing = |change: fn(Vec<usize>) -> Vec<usize>, text| {
        fails_saying(
            || search().play(|game| change(moves(game)), step).assert_recording(PATH),
            text,
        );
    };
    listing(|_| vec![7, 8, 9], ", is no longer listed");
    listing(
        |list| [list, vec![3]].concat(),
        "an extra move: the recording has 3 legal moves here, and not 4\nlisted: 0, 1, 2, 3",
    );
    listing(|list| if list.len() == 2 { Vec::new() } else { list }, "has ended early");
    listing(|list| if list.is_empty() { vec![0] } else { list }, "ends late");
    let first_move = TEXT.lines().find(|line| line.contains(" | Ok")).unwrap();
    let without_another = |game: &Three| {
        let other = usize::from(first_move.starts_with('0'));
        moves(game).into_iter().filter(move |&x| x != other)
    };
    fails_saying(
        || search().play(without_another, step).assert_recording(PATH),
        "a move is missing",
    );
}

#[test]
fn a_recording_must_be_what_the_search_asks_for() {
    fails_saying(
        || games(Bug::None).cases(9).assert_recording(PATH),
        "has 8 games, but the search needs 9",
    );
    fails_saying(
        || games(Bug::None).must_reach("a miracle", |_| false).assert_recording(PATH),
        "\"a miracle\" was reached in 0 positions",
    );
    games(Bug::None).must_reach("an end", |game| moves(game).is_empty()).assert_recording(PATH);
    fails_saying(
        || games(Bug::None).only_if(|_| false).assert_recording(PATH),
        "a start that is now skipped",
    );
    let replay = |adapter: grid::Adapter<Three, char>| {
        adapter.search([]).play(moves, step).cases(8).assert_recording(PATH);
    };
    fails_saying(
        || replay(read_only(Bug::None).seeded(|_| Three::new(Bug::None))),
        "was recorded with no seed, but the adapter has",
    );
    let without_caption =
        grid::Adapter::read_only((3, 3), || Three::new(Bug::None), |_, _: u8, _| '.');
    fails_saying(
        || replay(without_caption),
        "only one of the recording and the adapter has a caption",
    );
    let stale = with_setter(Bug::None).derived(Three::history_len);
    fails_saying(|| replay(stale), "is stale");
}

#[test]
fn a_file_as_people_save_it_makes_no_difference() {
    for text in [
        format!("\u{feff}{TEXT}"),
        TEXT.replace('\n', "\r\n"),
        TEXT.replace('\n', " \t\r\n"),
        TEXT.replace('\n', "\n\n"),
        TEXT.trim_end().into(),
    ] {
        let path = file("saved", text);
        games(Bug::None).assert_recording(&path);
        fails_saying(
            || games(Bug::SwapsDiscsOnTheRight).assert_recording(&path),
            "2 of 9 cells differ",
        );
    }
}

#[test]
fn a_file_that_is_no_whole_recording_fails_and_says_why() {
    let fails = |bytes: &[u8], text| {
        let path = file("bad", bytes);
        fails_saying(|| games(Bug::None).assert_recording(&path), text);
        assert_eq!(fs::read(path).unwrap(), bytes);
    };
    fails_saying(|| games(Bug::None).assert_recording("tests/none.txt"), "is missing or empty");
    assert!(!Path::new("tests/none.txt").exists());
    fails_saying(|| games(Bug::None).assert_recording("tests"), "cannot be read");
    fails(b"", "is missing or empty");
    fails(b"#####\n#@$.#\n", ":1: this file is not a recording");
    fails(b"\xff\xfeg\0r\0", "UTF-8");
    fails(TEXT.replace("version 4", "version 5").as_bytes(), "has version 5");
    fails(
        TEXT.replace("game 1,", "<<<<<<< HEAD\ngame 1,").as_bytes(),
        ":5: the recording has a merge conflict",
    );
    fails(TEXT.repeat(2).as_bytes(), "expected the end of the file");
    fails(&vec![b'x'; 32_000_001], "over the limit of 32 MB");
}

#[test]
fn a_file_that_is_cut_at_any_byte_fails() {
    for len in "grid recording, version 4".len()..TEXT.trim_end().len() {
        let path = file("cut", &TEXT[..len]);
        fails_saying(|| games(Bug::None).assert_recording(&path), "the recording is cut short");
    }
}

#[test]
fn the_manuals_sample_is_a_recording() {
    let sample = include_str!("../../docs/recordings.md").split("```").nth(3).unwrap();
    let turn = |row: &[char; 2]| {
        if row.iter().filter(|&&cell| cell == '.').count() == 1 { 'o' } else { 'x' }
    };
    let row = grid::Adapter::read_only((2, 1), || ['.'; 2], |row, x: usize, _| row[x])
        .caption(move |row| format!("{} to move", turn(row)), |_, _| ())
        .seeded(|_| ['.'; 2]);
    let free = |row: &[char; 2]| (0..2).filter(|&x| row[x] == '.').collect::<Vec<usize>>();
    let play = |row: &mut [char; 2], x: usize| {
        row[x] = turn(row);
        Ok::<(), ()>(())
    };
    row.search([])
        .play(free, play)
        .cases(1)
        .assert_recording(file("manual", &sample["text".len()..]));
}

proptest! {
    #![proptest_config(support::seeded(500))]

    /// The name of the test on the second line is not checked, and nor is the number of spaces.
    #[test]
    fn any_one_change_fails(at: Index, new in "[0-9xo.=|,a\"]?", removes_line: bool) {
        let start = TEXT.find("move | ").unwrap();
        let places: Vec<usize> = (start..TEXT.len()).filter(|&at| !TEXT.as_bytes()[at].is_ascii_whitespace()).collect();
        let at = *at.get(&places);
        let mut text = String::from(TEXT);
        if removes_line {
            text.replace_range(TEXT[..at].rfind('\n').unwrap()..at + TEXT[at..].find('\n').unwrap(), "");
        } else {
            text.replace_range(at..=at, &new);
        }
        if text != TEXT {
            let path = file("changed", text);
            fails_saying(|| games(Bug::None).assert_recording(&path), "recording-changed.txt:");
        }
    }
}

#[test]
fn a_wrong_new_board_offers_no_test_that_would_load_it() {
    let path = file("other-start", TEXT.replacen(". . .", "x . .", 1));
    let report = support::failure(|| games(Bug::None).assert_recording(path));
    assert!(report.contains("game 1, at the start: the position is not the recorded"), "{report}");
    assert!(!report.contains("ready to paste"), "{report}");
}
