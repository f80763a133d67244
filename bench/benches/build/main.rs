//! The CPU time of debug builds. A word on the command line picks one part:
//! `cargo bench --bench build cold`.

mod project;
mod sources;

use grid_bench::Target::{AtMost, None};
use grid_bench::{Table, Target, is_wanted};
use project::{Cost, Project, cheapest, grid_dependency};

fn record(
    table: &mut Table,
    work: &str,
    ours: Cost,
    (peer, theirs): (&str, Cost),
    targets: [Target; 2],
) {
    let peer = format!("{peer}, {}", Table::time(theirs.cpu_seconds));
    let ratio = ours.cpu_seconds / theirs.cpu_seconds;
    table.ratio(&[work, &Table::time(ours.cpu_seconds), &peer], ratio, targets);
}

fn many(table: &mut Table) {
    let projects = [
        Project::new("pictures", &grid_dependency(), sources::pictures()),
        Project::new("assertions", &grid_dependency(), sources::assertions()),
        Project::new("arrays", "ndarray = \"=0.17.2\"", sources::arrays()),
        Project::new("strings", "", sources::strings()),
    ];
    let [pictures, assertions, arrays, strings] = cheapest(projects, 7, Project::rebuild);
    let (work, arrays) = ("1,000 typed 7 by 6 pictures", ("`ndarray::array!`", arrays));
    record(table, work, pictures, arrays, [AtMost(0.5), None]);
    record(table, work, pictures, ("unchecked strings", strings), [None, AtMost(1.25)]);
    record(table, "the same, each in an `assert_grid_eq!`", assertions, arrays, [None, None]);
}

fn cold(table: &mut Table) {
    let projects = [
        Project::new("cold_grid", &grid_dependency(), String::new()),
        Project::new("cold_insta", "insta = \"=1.49.0\"", String::new()),
    ];
    let [ours, insta] = cheapest(projects, 3, Project::cold);
    record(
        table,
        "`grid` and its dependencies, cold",
        ours,
        ("`insta`", insta),
        [AtMost(0.8), AtMost(0.5)],
    );
}

/// The cost of each cell, over that of a crate whose picture has one.
fn large() -> Table {
    let sides = [1, 100, 316, 1000];
    let project =
        |side| Project::new(&format!("side_{side}"), &grid_dependency(), sources::square(side));
    let costs = cheapest(sides.map(project), 9, Project::rebuild);
    let mut table = Table::new(&["One picture", "CPU time", "Per cell", "Peak memory", "Per cell"]);
    for (side, cost) in sides.into_iter().zip(costs).skip(1) {
        let cells = side * side;
        table.row(&[
            &format!("{side} by {side}"),
            &Table::time(cost.cpu_seconds),
            &Table::time((cost.cpu_seconds - costs[0].cpu_seconds) / cells as f64),
            &format!("{} MB", cost.peak_bytes / 1_000_000),
            &format!("{} B", cost.peak_bytes.saturating_sub(costs[0].peak_bytes) / cells as u64),
        ]);
    }
    table
}

fn main() {
    let mut table =
        Table::new(&["Build", "`grid`", "Peer", "Share of its time", "Must reach", "Goal"]);
    let parts = [("many", many as fn(&mut Table)), ("cold", cold)];
    parts.into_iter().filter(|part| is_wanted(part.0)).for_each(|part| part.1(&mut table));
    println!("{table}");
    if is_wanted("large") {
        println!("{}", large());
    }
}
