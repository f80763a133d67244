//! A `ratatui-core` buffer.

use grid::{Adapter, assert_grid_eq, frames, grid};
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use crate::support::failure;

fn screen(area: Rect) -> Adapter<Buffer, String> {
    Adapter::cells(
        (area.width, area.height),
        move || Buffer::empty(area),
        |buffer, x, y| buffer[(x, y)].symbol().to_owned(),
        |buffer, x, y, symbol| _ = buffer[(x, y)].set_symbol(&symbol),
    )
    .origin(area.x.into(), area.y.into())
}

#[test]
fn text_is_written_into_a_corner_of_a_large_screen() {
    frames! { #[ragged]
        "┌────┐"                      "┌────┐"
        "│"       =[(1, 1, "hi")]=>   "│hi"
    }
    .on(screen(Rect::new(0, 0, 80, 24)))
    .assert_moves(|buffer, (x, y, text)| buffer.set_string(x, y, text, Style::new()));
}

#[test]
fn a_stray_character_is_named_by_the_coordinates_of_the_screen() {
    let area = Rect::new(10, 5, 20, 4);
    let mut buffer = Buffer::empty(area);
    buffer.set_string(10, 5, "ok", Style::new());
    assert_grid_eq!(screen(area).view(&buffer), grid!["ok"]);
    buffer.set_string(29, 8, "!", Style::new());
    let report = failure(|| assert_grid_eq!(screen(area).view(&buffer), grid!["ok"]));
    assert!(
        report.contains(r#"(29, 8): expected " ", found "!" (outside the picture)"#),
        "{report}"
    );
}
