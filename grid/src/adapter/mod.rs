//! Connecting a board of your own to pictures. Start with [`Adapter`].

mod access;
mod cells;
#[cfg(feature = "std")]
mod changes;
mod derived;
mod integer;
mod load;
mod rows;
#[cfg(feature = "std")]
mod search;
mod seed;
mod view;

use alloc::boxed::Box;
use alloc::format;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use grid_syntax::{Size, TEXT_LIMIT};

use crate::diff::{Anchor, Axes, Naming};
use crate::failure::{AdapterError, Flaw, StaleValue};
use crate::{Format, FromGlyph, Grid};
use access::{Access, Describe, Sparse, Whole};
use cells::GetAndSet;
pub use integer::Integer;
pub(crate) use integer::widen;
pub use view::View;

/// Loads a picture into a board of your own, and reads the board back.
///
/// `B` is the board and `T` is the type of its cells. No trait is needed on `B`, so you can write an
/// adapter in `tests/`, and for a type from any crate.
///
/// | Your board has | Use |
/// |---|---|
/// | a getter and a setter | [`cells`](Self::cells) |
/// | a getter and no setter | [`read_only`](Self::read_only) |
/// | a parser and a printer | [`text`](Self::text) |
/// | the same, for a notation such as FEN | [`captioned_text`](Self::captioned_text) |
/// | a set or map of points | [`sparse`](Self::sparse) |
/// | anything else | [`new`](Self::new) |
///
/// With `cells`, `read_only` and `sparse`, a picture can show only a corner of the board. Every cell outside it
/// must be as it is on a new board.
///
/// ```
/// use grid::{Adapter, frames};
///
/// type Columns = [[bool; 20]; 10];
/// let well = Adapter::cells(
///     (10, 20),
///     Columns::default,
///     |w, x, y| w[x][y],
///     |w, x, y, cell| w[x][y] = cell,
/// );
///
/// frames! {
///     ".."           ".#"
///     "##"  =[1]=>   "##"
/// }
/// .on(well.y_up())
/// .assert_moves(|well, x: usize| {
///     let y = well[x].iter().position(|&is_full| !is_full)?;
///     well[x][y] = true;
///     Some(())
/// });
/// ```
#[must_use = "an adapter does nothing until a test is run on it"]
pub struct Adapter<B, T> {
    access: Rc<Access<B, T>>,
    axes: Axes,
    caption: Option<Rc<CaptionAccess<B>>>,
    after_load: Vec<Hook<B>>,
    /// The function of `seeded`, and the seed of `with_seed`.
    seeded: Option<Rc<dyn Fn(u64) -> B>>,
    seed: Option<u64>,
    derived: Vec<CompareDerived<B>>,
    /// Checks `derived` for a view. That needs cells with `Debug`, which `view` does not ask for.
    derived_flaw: fn(&Self, &B) -> Option<Flaw>,
}

struct CaptionAccess<B> {
    get: Box<dyn Fn(&B) -> String>,
    set: SetCaption<B>,
}

/// Compares one value of the board after a step with that of a fresh board.
type CompareDerived<B> = Rc<dyn Fn(&B, &B) -> Option<StaleValue>>;
type SetCaption<B> = Box<dyn Fn(&mut B, &str)>;
type Hook<B> = Rc<dyn Fn(&mut B)>;

impl<B, T> Adapter<B, T> {
    fn with(access: Access<B, T>) -> Self {
        Self {
            access: Rc::new(access),
            axes: Axes::default(),
            caption: None,
            after_load: Vec::new(),
            seeded: None,
            seed: None,
            derived: Vec::new(),
            derived_flaw: |_, _| None,
        }
    }

    /// Creates an adapter from a getter and a setter, which take the game's own `x` and `y`.
    ///
    /// `new` makes a board of `cols` by `rows`. `set` is called only for the cells in which a picture
    /// differs from that board. The calls start at the top row, or at the bottom row with
    /// [`y_up`](Self::y_up) or [`bottom_aligned`](Self::bottom_aligned). What `set` returns is ignored,
    /// because the loaded board is compared with the picture.
    ///
    /// # Panics
    ///
    /// Panics if `cols` or `rows` is negative, or the board has over 2<sup>26</sup> cells.
    #[track_caller]
    pub fn cells<I: Integer, R>(
        size: (I, I),
        new: impl Fn() -> B + 'static,
        get: impl Fn(&B, I, I) -> T + 'static,
        set: impl Fn(&mut B, I, I, T) -> R + 'static,
    ) -> Self {
        Self::with(Access::GetAndSet(GetAndSet::new(checked_size(size), new, get).with_setter(set)))
    }

    /// Does what [`cells`](Self::cells) does, for a game that has no setter.
    ///
    /// It can load only the new board. So a story or a search starts there, and whatever needs another
    /// board fails: a random start, [`derived`](Self::derived), or a symmetry that changes the start.
    ///
    /// ```
    /// let lamps = grid::Adapter::read_only((8, 1), || 0_u8, |bits, x, _| bits >> x & 1 == 1);
    /// grid::frames! { "..." =[2]=> "..#" }.on(lamps).assert_moves(|bits, x: u8| *bits |= 1 << x);
    /// ```
    ///
    /// # Panics
    ///
    /// Panics as [`cells`](Self::cells) does.
    #[track_caller]
    pub fn read_only<I: Integer>(
        size: (I, I),
        new: impl Fn() -> B + 'static,
        get: impl Fn(&B, I, I) -> T + 'static,
    ) -> Self {
        Self::with(Access::GetAndSet(GetAndSet::new(checked_size(size), new, get)))
    }

    /// Creates an adapter from the board's own parser and printer. `format` describes their text.
    ///
    /// ```
    /// use grid::{Adapter, Format, frames};
    ///
    /// let fen = Adapter::<String, char>::text(Format::fen(), str::to_owned, String::clone);
    /// frames! { ["k..", "..K"] => ["..K", "k.."] }.on(fen).assert_steps(|fen| *fen = "2K/k2".into());
    /// ```
    pub fn text(
        format: Format,
        parse: impl Fn(&str) -> B + 'static,
        print: impl Fn(&B) -> String + 'static,
    ) -> Self
    where
        T: FromGlyph,
    {
        let reader = format.clone();
        Self::with(Access::Whole(Whole {
            load: Box::new(move |picture, _| {
                Ok(parse(&format.try_write(&picture).map_err(AdapterError::Write)?))
            }),
            view: Box::new(move |board| {
                reader.parse_printed(&print(board)).map_err(AdapterError::Parse)
            }),
        }))
    }

    /// Does what [`text`](Self::text) does, for a notation such as FEN in which the board is followed by
    /// a space and more text. That text is the [caption](Self::caption).
    ///
    /// `default` is the caption of a picture that has none, as in [`load`](Self::load) or a search.
    ///
    /// ```
    /// use grid::{Adapter, Format, frames};
    ///
    /// let fen =
    ///     Adapter::<String, char>::captioned_text(Format::fen(), "w", str::to_owned, String::clone);
    /// assert_eq!(fen.load(grid::grid! { "k.." }), "k2 w");
    /// frames! { "k.." ("b") => ".k." ("w") }.on(fen).assert_steps(|fen| *fen = "1k1 w".into());
    /// ```
    pub fn captioned_text(
        format: Format,
        default: impl Into<String>,
        parse: impl Fn(&str) -> B + 'static,
        print: impl Fn(&B) -> String + 'static,
    ) -> Self
    where
        T: FromGlyph,
    {
        let default = default.into();
        let reader = format.clone();
        let print = Rc::new(print);
        let print_again = print.clone();
        let load = move |picture: Grid<T>, caption: Option<&str>| {
            let board = format.try_write(&picture).map_err(AdapterError::Write)?;
            Ok(parse(&join_caption(board, caption.unwrap_or(&default))?))
        };
        let view = move |board: &B| {
            reader.parse_printed(split_caption(&print(board)).0).map_err(AdapterError::Parse)
        };
        Self::with(Access::Whole(Whole { load: Box::new(load), view: Box::new(view) }))
            .caption(move |board| split_caption(&print_again(board)).1.into(), |_, _| ())
    }

    /// Creates an adapter for a set or a map of points. Every other cell is `blank`, and the board
    /// has no edges.
    ///
    /// `load` gets only the cells that are not `blank`. The test fails if `view` returns a point twice.
    ///
    /// ```
    /// use std::collections::HashMap;
    ///
    /// type World = HashMap<(i32, i32), char>;
    /// let world =
    ///     grid::Adapter::sparse('.', World::from_iter, |world| world.clone().into_iter().collect());
    /// assert_eq!(world.load(grid::grid! { ".a" }), World::from([((1, 0), 'a')]));
    /// ```
    pub fn sparse<I: Integer>(
        blank: T,
        load: impl Fn(Vec<((I, I), T)>) -> B + 'static,
        view: impl Fn(&B) -> Vec<((I, I), T)> + 'static,
    ) -> Self
    where
        T: Clone,
    {
        Self::with(Access::Sparse(Sparse::new(blank, load, view)))
    }

    /// Creates an adapter from two functions that convert between the board and a [`Grid`].
    ///
    /// The grid is the whole picture as it is drawn, so methods such as [`y_up`](Self::y_up) change
    /// only the coordinates of a report and of [marks](crate::marks).
    pub fn new(
        load: impl Fn(Grid<T>) -> B + 'static,
        view: impl Fn(&B) -> Grid<T> + 'static,
    ) -> Self {
        Self::with(Access::Whole(Whole {
            load: Box::new(move |picture, _| Ok(load(picture))),
            view: Box::new(move |board| Ok(view(board))),
        }))
    }

    /// Makes `y` grow upwards. A picture that is smaller than the board then shows its bottom.
    pub fn y_up(mut self) -> Self {
        self.axes.y_up = true;
        self.bottom_aligned()
    }

    /// Makes a picture that is smaller than the board show its bottom, while `y` grows downwards.
    ///
    /// A [`sparse`](Self::sparse) board has no edges, so its bottom is the last row of the first
    /// frame. Outside a story it has none, so an assertion on its [`view`](Self::view) fails.
    pub fn bottom_aligned(mut self) -> Self {
        self.axes.anchor = Anchor::Bottom;
        self
    }

    /// Sets the coordinates of the board's top left corner, or of its bottom left with
    /// [`y_up`](Self::y_up). The default is `(0, 0)`.
    pub fn origin(mut self, x: i64, y: i64) -> Self {
        self.axes.origin = (x.into(), y.into());
        self
    }

    /// Sets the name that a report uses for the cell at the game's `x` and `y`.
    pub fn name_cells(mut self, name: impl Fn(i64, i64) -> String + 'static) -> Self {
        self.axes.naming = Naming::Custom(Rc::new(name));
        self
    }

    /// Does what [`y_up`](Self::y_up) does, and names the cells as in chess, with `a1` at the bottom left.
    pub fn algebraic(mut self) -> Self {
        self.axes.naming = Naming::Algebraic;
        self.y_up()
    }

    /// Connects the captions of frames to state that is not in the cells, such as whose turn it is.
    ///
    /// `get` gives the text that is compared with each frame's caption. `set` gets the first frame's
    /// caption, after the cells are set. Its result is ignored, because the loaded board must then show that
    /// caption. If the state is only shown, pass `|_, _| ()` for it. A story without captions neither sets
    /// nor compares them.
    ///
    /// ```
    /// use grid::{Adapter, Grid, frames};
    ///
    /// let game = Adapter::new(|cells: Grid<char>| (cells, 0_u32), |(cells, _)| cells.clone())
    ///     .caption(|(_, score)| score.to_string(), |(_, score), text| *score = text.parse().unwrap());
    ///
    /// frames! { "ab" ("7") => "ab" ("8") }.on(game).assert_steps(|(_, score)| *score += 1);
    /// ```
    ///
    /// # Panics
    ///
    /// Panics if the adapter already has a caption.
    #[track_caller]
    pub fn caption<R>(
        mut self,
        get: impl Fn(&B) -> String + 'static,
        set: impl Fn(&mut B, &str) -> R + 'static,
    ) -> Self {
        assert!(
            self.caption.is_none(),
            "this adapter already has a caption, and a frame has only one\nhelp: put all the state into one text"
        );
        let set = move |board: &mut B, text: &str| drop(set(board, text));
        self.caption = Some(Rc::new(CaptionAccess { get: Box::new(get), set: Box::new(set) }));
        self
    }

    /// Runs `finish` once a picture's cells and caption are set, for a board that derives state from them.
    /// If you add several functions, they run in the order in which you added them.
    pub fn after_load(mut self, finish: impl Fn(&mut B) + 'static) -> Self {
        self.after_load.push(Rc::new(finish));
        self
    }
}

impl<B, T: PartialEq> Adapter<B, T> {
    /// Reads the cells of a board, to compare them with a picture in
    /// [`assert_grid_eq!`](crate::assert_grid_eq). That assertion also fails if a
    /// [`derived`](Self::derived) value of the board is stale.
    ///
    /// ```
    /// let row = grid::Adapter::cells(
    ///     (8, 1),
    ///     || 0_u8,
    ///     |bits, x, _| bits >> x & 1 == 1,
    ///     |bits, x, _, _| *bits |= 1 << x,
    /// );
    /// grid::assert_grid_eq!(row.view(&0b101), grid::grid! { "#.#" });
    /// ```
    ///
    /// # Panics
    ///
    /// Panics if a coordinate does not fit the game's integer type, the getter panics, a sparse board has a
    /// point twice, or the board's text does not fit its format.
    #[track_caller]
    pub fn view(&self, board: &B) -> View<T> {
        match self.read(board, |_| None) {
            Ok(view) => View { derived_flaw: (self.derived_flaw)(self, board), ..view },
            Err(why) => panic!("{why}"),
        }
    }

    pub(crate) fn try_view(&self, board: &B) -> Result<View<T>, AdapterError>
    where
        T: fmt::Debug,
    {
        self.read(board, |cell| Some(format!("{cell:?}")))
    }

    fn read(&self, board: &B, describe: Describe<T>) -> Result<View<T>, AdapterError> {
        let content = self.access.view(board, &self.axes, describe)?;
        Ok(View {
            content,
            axes: self.axes.clone(),
            caption: self.caption_of(board),
            derived_flaw: None,
        })
    }

    pub(crate) fn has_caption(&self) -> bool {
        self.caption.is_some()
    }

    pub(crate) fn caption_of(&self, board: &B) -> Option<String> {
        self.caption.as_ref().map(|caption| (caption.get)(board))
    }

    pub(crate) fn is_exactly(&self, board: &B, picture: &Grid<T>) -> bool {
        self.access.is_exactly(board, picture, &self.axes)
    }

    /// The caller checks that the board shows the picture.
    pub(crate) fn load_unchecked(
        &self,
        picture: Grid<T>,
        caption: Option<&str>,
    ) -> Result<B, AdapterError> {
        Ok(self.finish_loading(self.access.load(picture, caption, &self.axes)?, caption))
    }

    fn finish_loading(&self, mut board: B, caption: Option<&str>) -> B {
        if let (Some(access), Some(text)) = (&self.caption, caption) {
            (access.set)(&mut board, text);
        }
        for finish in &self.after_load {
            finish(&mut board);
        }
        board
    }
}

#[track_caller]
fn checked_size<I: Integer>(size: (I, I)) -> Size {
    let (cols, rows) = widen(size);
    assert!(
        cols >= 0 && rows >= 0 && cols.max(1).saturating_mul(rows.max(1)) <= TEXT_LIMIT as i128,
        "a board cannot be {cols} by {rows}: its sides must be 0 or more, and it can have at most {TEXT_LIMIT} cells"
    );
    Size { cols: cols as usize, rows: rows as usize }
}

fn join_caption(board: String, caption: &str) -> Result<String, AdapterError> {
    if board.contains(' ') {
        return Err(AdapterError::SpaceInBoard);
    }
    Ok(if caption.is_empty() { board } else { board + " " + caption })
}

/// Splits printed text into the board and the caption.
fn split_caption(text: &str) -> (&str, &str) {
    text.trim_end_matches(['\r', '\n']).split_once(' ').unwrap_or((text, ""))
}

impl<B, T> Clone for Adapter<B, T> {
    fn clone(&self) -> Self {
        Self {
            access: self.access.clone(),
            axes: self.axes.clone(),
            caption: self.caption.clone(),
            after_load: self.after_load.clone(),
            seeded: self.seeded.clone(),
            seed: self.seed,
            derived: self.derived.clone(),
            derived_flaw: self.derived_flaw,
        }
    }
}

impl<B, T> fmt::Debug for Adapter<B, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Axes { y_up, anchor, origin, .. } = &self.axes;
        f.debug_struct("Adapter")
            .field("y_up", y_up)
            .field("on_bottom", &(*anchor == Anchor::Bottom))
            .field("origin", origin)
            .finish_non_exhaustive()
    }
}
