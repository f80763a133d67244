//! Captions: how they are written, loaded, compared and pasted.

use grid::{Adapter, Format, Frames, frames, grid};
use indoc::indoc;

use crate::counter::{Game, game, without_caption};
use crate::{fails_saying, fails_with, support};

#[test]
fn the_nth_caption_belongs_to_the_nth_frame_in_every_form() {
    frames! {
        ===          ===          ===
        . .  =[0]=>  o .  =[1]=>  o x  =[3]=>
        ===          ===          ===
        ("o")                 ("x") (r"o")
        =
        o
        =
        ("x")
    }
    .on(game())
    .assert_moves(|game, index| {
        game.play(index);
        if index == 3 {
            game.cells = grid! { "o..", "..." };
        }
    });
    frames! {
        ".."  =[0]=>  "o."
        ".."          ".."
        ("o")         ("x")
    }
    .on(game())
    .assert_moves(Game::play);

    let fill = |game: &mut Game| game.play(game.free_cells()[0]);
    frames! { "." ("o") => ["o"] ("x") => "ox", "..", ("o",) }.on(game()).assert_steps(fill);
    frames! {
        "."   => "o"
        ("o")    ("x")
    }
    .on(game())
    .assert_steps(fill);
    frames! { ".\n=>\no" ("o") ("x") => "ox" ("o") }.on(game()).assert_steps(fill);
}

#[test]
fn a_wrong_caption_fails_on_the_right_cells() {
    let story = frames! { "..." ("o") =[5]=> ["...", "..o"] ("x") };
    fails_with(
        || story.on(game()).assert_moves(Game::play_keeping_turn),
        indoc! {r#"
            step 1 of 1, move 5: the caption differs

                 actual
                 012
             0   ...
             1   ..o

              before ("o")
            expected ("x")
              actual ("o")

            actual, ready to paste:
            ("o")
        "#},
    );
}

#[test]
fn wrong_cells_and_a_wrong_caption_are_both_reported() {
    let story = frames! { "." ("o") =[0]=> "x" ("o") };
    let report = support::failure(|| story.on(game()).assert_moves(Game::play));
    assert!(
        report.starts_with("step 1 of 1, move 0: the caption differs, and 1 of 1 cell differs"),
        "{report}"
    );
    assert!(report.ends_with("ready to paste:\n\"o\"\n(\"x\")"), "{report}");
}

#[test]
fn a_caption_that_nothing_checks_fails() {
    let story = frames! { "." ("x") => "." ("x") };
    let unchecked = "the picture has a caption, but nothing would check it\nhelp: ";
    fails_saying(|| story.assert_steps(|_| ()), unchecked);
    fails_saying(|| story.on(without_caption()).assert_steps(|_| ()), unchecked);
    fails_saying(|| frames! { "." ("") =[0]=> "." ("") }.assert_moves(|_, _| ()), unchecked);
    fails_saying(|| story.iter().count(), "would leave their captions unchecked");
    fails_saying(|| story.clone().into_iter().count(), "would leave their captions unchecked");

    let other: Frames<char> = frames! { "." ("x") => "." ("o") };
    assert_ne!(story, other);
    assert!(format!("{other:?}").ends_with(r#" ("x") ("o")"#));
}

#[test]
fn a_second_caption_is_refused() {
    fails_saying(|| game().caption(|_| String::new(), |_, _| ()), "already has a caption");
}

#[test]
fn a_story_without_captions_neither_sets_nor_compares_them() {
    frames! { "." =[0]=> "x" }.on(game()).assert_moves(Game::play);
}

#[test]
fn the_caption_is_set_between_the_cells_and_after_load() {
    let set = |game: &mut Game, text: &str| {
        assert_eq!((game.cells[0], game.filled), ('o', 0));
        game.turn = text.parse().unwrap();
    };
    let adapter = without_caption()
        .caption(|game| game.turn.into(), set)
        .after_load(|game| assert_eq!(game.turn, 'o'));
    frames! { "o" ("o") => "o" ("o") }.on(adapter).assert_steps(|_| ());
}

#[test]
fn the_load_check_covers_the_caption() {
    let shown = || without_caption().caption(|game| game.filled.to_string(), |_, _| ());
    frames! { "o" ("1") =[1]=> "ox" ("2") }.on(shown()).assert_moves(Game::play);
    fails_saying(
        || frames! { "o" ("5") =[1]=> "ox" ("2") }.on(shown()).assert_moves(Game::play),
        "so that caption or the adapter's `caption` is wrong\nthe caption differs\n",
    );
}

#[test]
fn a_caption_is_escaped_in_a_report() {
    let noisy = without_caption().caption(|game| "{\"\n\x1b".repeat(game.filled), |_, _| ());
    let story = frames! { "." ("") =[0]=> "x" ("") };
    fails_saying(|| story.on(noisy).assert_moves(Game::play), r#"  actual ("{\"\n\u{1b}")"#);
}

#[test]
fn captioned_text_puts_the_caption_after_the_board() {
    let text = |default| {
        Adapter::<String, char>::captioned_text(Format::fen(), default, str::to_owned, |text| {
            format!("{text}\n")
        })
    };
    assert_eq!(text("w 0").load(grid! { "k." }), "k1 w 0");
    assert_eq!(text("").load(grid! { "k." }), "k1");
    frames! { "k." ("b 1") => ".k" ("") }.on(text("w 0")).assert_steps(|fen| {
        assert_eq!(fen, "k1 b 1");
        *fen = "1k".into();
    });
    fails_saying(
        || text("w").load(grid! { "k " }),
        "takes the first space as the start of the caption",
    );
}

#[test]
fn a_search_compares_captions_and_pastes_them() {
    let games =
        |adapter: Adapter<_, _>| adapter.search([]).play(Game::free_cells, Game::play_keeping_turn);
    let report =
        support::failure(|| games(game()).assert_agree_with(game(), Game::free_cells, Game::play));
    let story = indoc! {r#"
        frames! {
            =====          =====
            x . .  =[5]=>  x . .
            . . .          . . o
            =====          =====
            ("o")          ("x")
        }
    "#};
    assert!(report.contains(story), "{report}");

    for (first, second) in [(game(), without_caption()), (without_caption(), game())] {
        fails_saying(
            || games(first).assert_agree_with(second, Game::free_cells, Game::play),
            "only one of the two adapters has a caption, so nothing would check it\nhelp: give the other",
        );
    }

    let boards = || game().search(['.', 'x']).random(3, 2);
    let pass = |game: &mut Game| game.turn = 'o';
    boards().assert_agree(pass, pass);
    fails_saying(|| boards().assert_agree(|_| (), pass), "    (\"x\")  (\"o\")\n");
}

#[test]
fn one_move_is_not_pasted_if_it_fails_only_because_the_picture_has_lost_the_turn() {
    let infers_turn = without_caption().after_load(|game| game.turn = ['x', 'o'][game.filled % 2]);
    let spoils = |game: &mut Game, index| {
        game.play(index);
        if game.filled == 2 {
            game.cells[5] = '!';
        }
    };
    let games = without_caption().search([]).play(Game::free_cells, spoils);
    let report =
        support::failure(|| games.assert_agree_with(infers_turn, Game::free_cells, Game::play));
    assert!(report.contains("=[0]=>") && report.contains("=[1]=>"), "{report}");
}
