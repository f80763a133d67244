//! Captions, `derived` and marks, each with windows, axes, patterns, ragged rows and updates.
//!
//! Pictures are read at compile time, so the random cases become the tests of one scratch project.

use grid::{Coord, Grid};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::project::{Project, Run, failures};
use crate::support::seeded;

const CASES: usize = 120;
/// The height of the board of `cells()` in `samples/world.rs`.
const BOARD_ROWS: i32 = 5;
const GLYPHS: [&str; 5] = [".", "w", "p", "7", "12"];
const CAPTIONS: [&str; 5] = ["", "Black 2-1", "\"{0}\"", "a\\\n// b", "猫 => )"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Access {
    Cells,
    Sparse,
    Whole,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Axes {
    Plain,
    YUp,
    BottomAligned,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    SideBySide,
    Stacked,
    String,
    File,
    SpacedLists,
}

/// What a case changes in its passing test.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    Cell,
    Caption,
    StaleCache,
    Mark,
}

#[derive(Clone, Debug)]
struct Frame {
    glyphs: Grid<&'static str>,
    marks: Grid<bool>,
    caption: String,
}

#[derive(Clone, Debug)]
struct Case {
    access: Access,
    axes: Axes,
    origin: (i32, i32),
    form: Form,
    is_ragged: bool,
    frames: Vec<Frame>,
    mistake: Mistake,
    /// The frame and the cell of the mistake.
    wrong_frame: usize,
    wrong_cell: Coord,
}

fn frame(cols: usize, rows: usize) -> impl Strategy<Value = Frame> {
    let glyph = prop_oneof![Just("."), select(&GLYPHS[..])];
    let cells = (vec(glyph, cols * rows), vec(prop::bool::weighted(0.3), cols * rows));
    (cells, select(&CAPTIONS[..])).prop_map(move |((glyphs, marks), caption)| Frame {
        glyphs: Grid::from_vec(cols, rows, glyphs).unwrap(),
        marks: Grid::from_vec(cols, rows, marks).unwrap(),
        caption: caption.into(),
    })
}

fn case() -> impl Strategy<Value = Case> {
    use Form::*;
    let adapter = (
        select(&[Access::Cells, Access::Sparse, Access::Whole][..]),
        select(&[Axes::Plain, Axes::YUp, Axes::BottomAligned][..]),
        select(&[(0, 0), (-2, 3)][..]),
    );
    let writing = (select(&[SideBySide, Stacked, String, File, SpacedLists][..]), any::<bool>());
    let frames =
        (1..5_usize, 1..4_usize).prop_flat_map(|(cols, rows)| vec(frame(cols, rows), 2..4));
    let mistakes =
        [Mistake::Cell, Mistake::Caption, Mistake::StaleCache, Mistake::Mark, Mistake::Mark];
    (adapter, writing, frames, select(mistakes.to_vec()), any::<[Index; 3]>()).prop_map(
        |((access, axes, origin), (form, is_ragged), mut frames, mistake, [n, x, y])| {
            let glyphs = &frames[0].glyphs;
            let wrong_cell = Coord { x: x.index(glyphs.num_cols()), y: y.index(glyphs.num_rows()) };
            let mut wrong_frame = 1 + n.index(frames.len() - 1);
            if mistake == Mistake::Mark {
                frames.truncate(1);
                wrong_frame = 0;
            }
            Case { access, axes, origin, form, is_ragged, frames, mistake, wrong_frame, wrong_cell }
        },
    )
}

impl Case {
    /// The game's coordinates of a cell of a picture.
    fn point(&self, at: Coord) -> (i32, i32) {
        let rows = self.frames[0].glyphs.num_rows() as i32;
        let y = match self.axes {
            Axes::YUp => rows - 1 - at.y as i32,
            Axes::BottomAligned if self.access == Access::Cells => BOARD_ROWS - rows + at.y as i32,
            Axes::Plain | Axes::BottomAligned => at.y as i32,
        };
        (self.origin.0 + at.x as i32, self.origin.1 + y)
    }

    fn adapter(&self) -> String {
        let glyphs = &self.frames[0].glyphs;
        let points: Vec<_> = glyphs.cells().map(|(at, _)| self.point(at)).collect();
        let access = match self.access {
            Access::Cells => "cells()".into(),
            Access::Sparse => "sparse()".into(),
            Access::Whole => format!("whole({}, &{points:?})", glyphs.num_cols()),
        };
        let axes = match self.axes {
            Axes::Plain => "",
            Axes::YUp => ".y_up()",
            Axes::BottomAligned => ".bottom_aligned()",
        };
        format!("with_state({access}{axes}.origin{:?})", self.origin)
    }

    fn frames_with_mistake(&self) -> Vec<Frame> {
        let mut frames = self.frames.clone();
        let Frame { glyphs, marks, caption } = &mut frames[self.wrong_frame];
        let at = self.wrong_cell;
        match self.mistake {
            Mistake::Cell => {
                glyphs[at] = GLYPHS
                    .into_iter()
                    .cycle()
                    .skip_while(|&glyph| glyph != glyphs[at])
                    .nth(1)
                    .unwrap()
            }
            Mistake::Caption => caption.push(' '),
            Mistake::Mark => marks[at] ^= true,
            Mistake::StaleCache => {}
        }
        frames
    }

    /// What the report must say.
    fn blame(&self) -> Vec<String> {
        let step = format!("step {} of {}: ", self.wrong_frame, self.frames.len() - 1);
        let cell = format!("\n{:?}: expected ", self.point(self.wrong_cell));
        match self.mistake {
            Mistake::Cell => vec![step + "1 of ", cell],
            Mistake::Caption => vec![step + "the caption differs\n"],
            Mistake::StaleCache => vec![step + "the `derived` value at "],
            Mistake::Mark => vec!["the answer is not the marked cells: 1 of ".into(), cell],
        }
    }

    fn rows(&self, frame: &Frame) -> Vec<String> {
        let word = |at: Coord| match frame.glyphs[at] {
            glyph if self.mistake == Mistake::Mark && frame.marks[at] => format!("[{glyph}]"),
            glyph => glyph.into(),
        };
        let words = Grid::from_fn(frame.glyphs.num_cols(), frame.glyphs.num_rows(), word);
        let mut rows: Vec<_> = words.into_rows().iter().map(|row| row.join(" ")).collect();
        if self.is_ragged {
            for row in &mut rows[1..] {
                row.truncate(row.trim_end_matches(" .").len());
            }
        }
        rows
    }

    /// The pictures and captions inside the macro. A file is written into the project.
    fn pictures(&self, frames: &[Frame], project: &Project, name: &str) -> String {
        let fence = "=".repeat(2 * frames[0].glyphs.num_cols() - 1);
        let fenced = |frame| [vec![fence.clone()], self.rows(frame), vec![fence.clone()]].concat();
        let caption = |frame: &Frame| format!("({:?})", frame.caption);
        let each = |write: &dyn Fn(&Frame) -> String| frames.iter().map(write).collect::<Vec<_>>();
        let captions = each(&caption).join(" ");
        let text =
            frames.iter().map(|frame| fenced(frame).join("\n")).collect::<Vec<_>>().join("\n=>\n");
        match self.form {
            Form::SideBySide => {
                let lanes: Vec<_> = frames.iter().map(fenced).collect();
                let line = |y: usize| {
                    let parts: Vec<_> =
                        lanes.iter().map(|lane| format!("{:20}", lane[y])).collect();
                    parts.join(if y == 1 { " => " } else { "    " }).trim_end().to_owned() + "\n"
                };
                (0..lanes[0].len()).map(line).collect::<String>() + &captions
            }
            Form::Stacked => {
                let captioned =
                    frames.iter().map(|frame| fenced(frame).join("\n") + "\n" + &caption(frame));
                captioned.into_iter().collect::<Vec<_>>().join("\n=>\n")
            }
            Form::String => format!("\"\n{text}\n\" {captions}"),
            Form::File => {
                project.write(&format!("src/{name}.expected.txt"), &text);
                format!("include_str!(\"{name}.expected.txt\") {captions}")
            }
            Form::SpacedLists => {
                each(&|frame| format!("{:?} {}", self.rows(frame), caption(frame))).join(" => ")
            }
        }
    }

    /// The call that ends the test. Its engine does what the right frames show.
    fn assertion(&self, has_mistake: bool) -> String {
        if self.mistake == Mistake::Mark {
            let marks = self.frames[0].marks.filter_coords(|&is_marked| is_marked);
            return format!(
                "assert_marks(|_| Vec::<Point>::from({:?}))",
                marks.map(|at| self.point(at)).collect::<Vec<_>>()
            );
        }
        let tile = |(at, &glyph): (Coord, &&str)| {
            let tile = match glyph {
                "." => "Empty".into(),
                "w" => "Wall".into(),
                "p" => "Id(9)".into(),
                number => format!("Count({number})"),
            };
            format!("({:?}, Tile::{tile}), ", self.point(at))
        };
        let step = |(n, frame): (usize, &Frame)| {
            let is_stale =
                has_mistake && self.mistake == Mistake::StaleCache && n == self.wrong_frame;
            let tiles: String = frame.glyphs.cells().map(tile).collect();
            format!("{n} => world.change(&[{tiles}], {:?}, {is_stale}), ", frame.caption)
        };
        let steps: String = self.frames.iter().enumerate().skip(1).map(step).collect();
        format!(
            "assert_steps({{ let mut n = 0; move |world| {{ n += 1; match n {{ {steps} _ => () }} }} }})"
        )
    }

    fn test(&self, project: &Project, name: &str, has_mistake: bool) -> String {
        let frames = if has_mistake { self.frames_with_mistake() } else { self.frames.clone() };
        format!(
            "#[test]\nfn {name}() {{\n{}! {{ {} {} Tiles:\n{}\n}}\n.on({})\n.{};\n}}\n",
            if self.mistake == Mistake::Mark { "marks" } else { "frames" },
            if self.is_ragged { "#[ragged = '.']" } else { "" },
            if self.form == Form::SpacedLists { "#[spaced]" } else { "" },
            self.pictures(&frames, project, name),
            self.adapter(),
            self.assertion(has_mistake),
        )
    }
}

/// Each case, and the name of its test with the mistake. Without the mistake it is `right_…`.
fn project(name: &str) -> (Project, Vec<(String, Case)>) {
    let project = Project::new(name, "");
    let mut runner = TestRunner::new(seeded(1));
    let mut lib = String::from(include_str!("samples/world.rs"));
    let mut cases = Vec::new();
    for number in 0..CASES {
        let case = case().new_tree(&mut runner).unwrap().current();
        let kind = if case.mistake == Mistake::StaleCache { "stale" } else { "wrong" };
        let name = format!("{kind}_{number}");
        lib += &case.test(&project, &format!("right_{number}"), false);
        lib += &case.test(&project, &name, true);
        cases.push((name, case));
    }
    project.write("src/lib.rs", &lib);
    (project, cases)
}

#[test]
fn one_wrong_cell_caption_or_mark_fails_and_is_named() {
    let (project, cases) = project("together_fails");
    let output = project.cargo("test --lib").fails();
    let failures = failures(&output);
    assert_eq!(failures.len(), CASES, "{output}");
    for (name, case) in cases {
        let (_, report) = failures.iter().find(|failure| failure.0 == name).expect(&name);
        assert!(case.blame().iter().all(|text| report.contains(text)), "{case:?}\n{report}");
    }
}

#[test]
fn an_update_makes_a_plain_run_pass_but_never_hides_stale_state() {
    let (project, cases) = project("together_updates");
    let stale = cases.iter().filter(|(_, case)| case.mistake == Mistake::StaleCache).count();
    let output = project.updating("test --lib").fails();
    assert_eq!(output.matches("a `derived` value is stale").count(), stale, "{output}");
    let output = project.cargo("test --lib").fails();
    let failures = failures(&output);
    // An update does not write the pattern `p` over an exact glyph.
    let needs_pattern = |case: &Case| {
        case.mistake == Mistake::Cell
            && case.frames[case.wrong_frame].glyphs[case.wrong_cell] == "p"
    };
    let refused =
        cases.iter().filter(|(_, case)| case.mistake == Mistake::StaleCache || needs_pattern(case));
    let mut refused: Vec<&str> = refused.map(|(name, _)| name.as_str()).collect();
    refused.sort_unstable();
    assert_eq!(failures.iter().map(|failure| failure.0).collect::<Vec<_>>(), refused, "{output}");
}
