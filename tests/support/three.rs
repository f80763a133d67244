//! Three in a row on a rack of 3 by 3, with a choice of planted bugs.

use grid::Adapter;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    None,
    PlaysAfterTheEnd,
    PanicsOffTheRack,
    RefusalPassesTheTurn,
    RefusalOverwritesTheTop,
    RefusalEndsTheGame,
    UndoKeepsTheTurn,
    UndoLeavesTheTopDisc,
    UndoKeepsTheWin,
    UndoForgetsTheHistory,
    UndoKeepsTheCount,
    UndoKeepsTheDice,
    MissesWinsOnTheLeft,
    SwapsDiscsOnTheRight,
    NeverFillsTheRight,
}

pub struct Three {
    bug: Bug,
    /// Each column, from the bottom.
    cells: [[char; 3]; 3],
    turn: char,
    is_over: bool,
    history: Vec<usize>,
    discs: usize,
    /// Every fourth throw gives the player another turn, if the game has dice.
    throws: Option<u64>,
}

impl Three {
    pub fn new(bug: Bug) -> Self {
        let throws = (bug == Bug::UndoKeepsTheDice).then_some(0);
        Self {
            bug,
            cells: [['.'; 3]; 3],
            turn: 'x',
            is_over: false,
            history: Vec::new(),
            discs: 0,
            throws,
        }
    }

    fn height(&self, x: usize) -> usize {
        self.cells[x].iter().take_while(|&&cell| cell != '.').count()
    }

    fn has_line(&self) -> bool {
        let is_line = |[a, b, c]: [char; 3]| a != '.' && a == b && b == c;
        let first = usize::from(self.bug == Bug::MissesWinsOnTheLeft);
        (first..3).any(|x| is_line(self.cells[x]))
            || (0..3).any(|y| is_line(self.cells.map(|column| column[y])))
    }

    fn pass_turn(&mut self) {
        self.turn = if self.turn == 'x' { 'o' } else { 'x' };
    }

    pub fn history_len(&self) -> usize {
        self.history.len()
    }

    pub fn is_draw(&self) -> bool {
        self.discs == 9 && !self.is_over
    }
}

pub fn moves(game: &Three) -> Vec<usize> {
    let room = |x| if game.bug == Bug::NeverFillsTheRight && x == 2 { 2 } else { 3 };
    (0..3).filter(|&x| !game.is_over && game.height(x) < room(x)).collect()
}

pub fn step(game: &mut Three, x: usize) -> Result<(), &'static str> {
    if x >= 3 && game.bug != Bug::PanicsOffTheRack {
        return Err("off the rack");
    }
    let y = game.height(x);
    if y == 3 {
        match game.bug {
            Bug::RefusalPassesTheTurn => game.pass_turn(),
            Bug::RefusalOverwritesTheTop => game.cells[x][2] = game.turn,
            Bug::RefusalEndsTheGame => game.is_over = true,
            _ => {}
        }
        return Err("full");
    }
    if game.is_over && game.bug != Bug::PlaysAfterTheEnd {
        return Err("over");
    }
    game.cells[x][y] = game.turn;
    if game.bug == Bug::SwapsDiscsOnTheRight && (x, y) == (2, 1) {
        game.cells[2].swap(0, 1);
    }
    game.history.push(x);
    game.discs += 1;
    game.is_over = game.has_line();
    game.throws = game.throws.map(|throws| throws + 1);
    if game.throws.is_none_or(|throws| throws % 4 != 0) {
        game.pass_turn();
    }
    Ok(())
}

pub fn undo(game: &mut Three, _: usize) -> bool {
    let Some(x) = game.history.pop() else { return false };
    let y = game.height(x) - 1;
    if game.bug != Bug::UndoKeepsTheTurn {
        game.turn = game.cells[x][y];
    }
    if game.bug != Bug::UndoLeavesTheTopDisc || y < 2 {
        game.cells[x][y] = '.';
    }
    game.is_over &= game.bug == Bug::UndoKeepsTheWin;
    game.discs -= usize::from(game.bug != Bug::UndoKeepsTheCount);
    if game.bug == Bug::UndoForgetsTheHistory && game.discs < 3 && game.history.len() > 1 {
        game.history.remove(0);
    }
    true
}

fn get(game: &Three, x: usize, y: usize) -> char {
    game.cells[x][y]
}

pub fn read_only(bug: Bug) -> Adapter<Three, char> {
    Adapter::read_only((3, 3), move || Three::new(bug), get)
        .y_up()
        .caption(|game| game.turn.to_string(), |_, _| ())
}

pub fn with_setter(bug: Bug) -> Adapter<Three, char> {
    Adapter::cells((3, 3), move || Three::new(bug), get, |game, x, y, cell| game.cells[x][y] = cell)
        .y_up()
        .caption(|game| game.turn.to_string(), |game, text| game.turn = text.parse().unwrap())
        .after_load(|game| {
            game.discs = (0..3).map(|x| game.height(x)).sum();
            game.is_over = game.has_line();
        })
        .derived(|game| game.discs)
}
