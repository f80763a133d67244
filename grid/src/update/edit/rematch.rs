//! Which old row each row of a resized picture is, so that comments stay with their rows.

use std::ops::Range;
use std::string::String;
use std::vec::Vec;

use grid_syntax::Gather;
use grid_syntax::Sketch;

/// For each row of `new`, the row of `old` that it takes over from. They keep their order.
pub(super) fn rows(old: &Sketch, new: &Sketch) -> Vec<Option<usize>> {
    let (old_rows, new_rows) = (old.size().1, new.size().1);
    let differences = |a, b| old.row(a).zip(new.row(b)).filter(|(a, b)| a != b).count();
    let shared = old_rows.min(new_rows);
    let head = (0..shared).take_while(|&y| differences(y, y) == 0).count();
    let tail =
        (1..=shared - head).take_while(|&n| differences(old_rows - n, new_rows - n) == 0).count();
    let (olds, news) = (head..old_rows - tail, head..new_rows - tail);

    let mut anchors = (0..head).map(|y| (y, y)).list();
    anchors.extend(unique_pairs(old, new, olds, news));
    anchors.extend((0..=tail).rev().map(|n| (old_rows - n, new_rows - n)));

    // Between anchors, rows pair off from the side that leaves fewer differences.
    let (mut from, mut start) = (Vec::new(), (0, 0));
    for end in anchors {
        let count = (end.0 - start.0).min(end.1 - start.1);
        let cost = |first: &(usize, usize)| {
            (0..count).map(|n| differences(first.0 + n, first.1 + n)).sum::<usize>()
        };
        let first = std::cmp::min_by_key(start, (end.0 - count, end.1 - count), cost);
        from.resize(first.1, None);
        from.extend((first.0..first.0 + count).map(Some));
        from.resize(end.1, None);
        from.push(Some(end.0));
        start = (end.0 + 1, end.1 + 1);
    }
    from.truncate(new_rows);
    from
}

/// The rows that stand once in each of these ranges, as far as they are in the same order.
fn unique_pairs(
    old: &Sketch,
    new: &Sketch,
    olds: Range<usize>,
    news: Range<usize>,
) -> Vec<(usize, usize)> {
    let cols = old.size().0.min(new.size().0);
    let key = |sketch: &Sketch, y| {
        let text =
            sketch.row(y).take(cols).flat_map(|symbol| [symbol.text(), " "]).gather::<String>();
        grid_syntax::text::hash(text.as_bytes()) as usize
    };
    // Each key with its row, in the order of the keys.
    let keyed = |sketch, rows: Range<usize>| {
        let mut keyed = rows.map(|y| (key(sketch, y), y)).list();
        keyed.sort_unstable();
        keyed
    };
    let (in_old, in_new) = (keyed(old, olds.clone()), keyed(new, news));
    let only = |keyed: &[(usize, usize)], key| match keyed
        [keyed.partition_point(|row| row.0 < key)..keyed.partition_point(|row| row.0 <= key)]
    {
        [(_, y)] => Some(y),
        _ => None,
    };
    let mut pairs = Vec::<(usize, usize)>::new();
    for key in olds.map(|y| key(old, y)) {
        pairs.extend(
            only(&in_old, key)
                .zip(only(&in_new, key))
                .filter(|pair| pairs.last().is_none_or(|last| last.1 < pair.1)),
        );
    }
    pairs
}
