//! How wide a table must be for its columns to be read side by side. With less room, the style sheet stacks them.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::model::{Block, Cell, Inline, each_block, each_inline, each_run};
use crate::write::html::breaks::{LONGEST_UNBROKEN, breakable_pieces};

/// A cell with more characters than this is prose, and gets a column of `PROSE_WIDTH`.
const PROSE_LENGTH: usize = 120;
const PROSE_WIDTH: usize = 36;
/// Shorter text reads well enough in this many characters to a line.
const PHRASE_WIDTH: usize = 18;
/// This many words explain something. Fewer are a name, a type or a value.
const EXPLAINING_WORDS: usize = 5;
/// A table with more columns and no explanation is a grid of values, which makes sense only as a grid.
const MOST_COLUMNS_OF_A_LIST: usize = 4;

const CHARACTER_REM: f32 = 0.47;
const CELL_PADDING_REM: f32 = 1.5;
/// The widths that `stacking.css` knows, in rem.
const WIDTH_STEPS: [u8; 10] = [16, 22, 26, 30, 35, 40, 45, 50, 64, 84];

/// The size of a cell's text, in characters.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    length: usize,
    words: usize,
    longest_word: usize,
    /// The longest part of a word that no line breaks in.
    longest_piece: usize,
}

impl Extent {
    pub(super) fn of(cell: &Cell) -> Self {
        let mut extent = Self::default();
        each_run(&cell.body, &mut |run| {
            each_inline(run, &mut |inline| match inline {
                Inline::Text(text) => extent.add_text(text),
                Inline::Math(formula) => {
                    extent.length += formula.text.width();
                    extent.longest_piece = extent.longest_piece.max(formula.text.width().min(PROSE_WIDTH));
                }
                _ => {}
            });
        });
        each_block(&cell.body, &mut |block| {
            if matches!(block, Block::Signatures(_) | Block::Table(_)) {
                extent.length = extent.length.max(PROSE_LENGTH + 1);
            }
        });
        extent
    }

    fn add_text(&mut self, text: &str) {
        // Nothing more can change what long prose needs.
        if self.is_prose() {
            return;
        }
        for word in text.split_ascii_whitespace() {
            let width = if word.is_ascii() { word.len() } else { word.width() };
            self.length += width + 1;
            let wide_characters = width.saturating_sub(word.chars().count());
            if wide_characters > 0 {
                // Chinese and Japanese have no spaces, and break anywhere.
                self.words += wide_characters.div_ceil(2);
                continue;
            }
            self.words += 1;
            self.longest_word = self.longest_word.max(width);
            let pieces = breakable_pieces(word).map(|piece| piece.chars().count());
            self.longest_piece = pieces.fold(self.longest_piece, usize::max);
        }
    }

    pub(super) fn is_prose(self) -> bool {
        self.length > PROSE_LENGTH
    }

    fn explains(self) -> bool {
        self.is_prose() || self.words >= EXPLAINING_WORDS
    }

    fn least_width(self, column: usize) -> usize {
        // A long first cell is a list of names.
        let comfortable = if self.is_prose() && column > 0 { PROSE_WIDTH } else { PHRASE_WIDTH };
        self.longest_piece.max(if self.explains() { comfortable } else { 0 })
    }
}

/// A cell, the columns that it covers, and its size.
pub(super) struct Placed<'a> {
    pub(super) cell: &'a Cell,
    pub(super) columns: Range<usize>,
    pub(super) extent: Extent,
}

/// What the layout of a table needs.
pub(super) struct Fit {
    /// The width in rem below which it stacks. A grid of values has none, and scrolls.
    pub(super) needs: Option<u8>,
    /// For each column, whether its stacked cells need their heading. A name and its explanation speak for themselves.
    pub(super) is_labelled: Vec<bool>,
    /// The row whose first cell has the longest name, if that name may be broken.
    pub(super) longest_name: Option<usize>,
}

impl Fit {
    pub(super) fn of(head: &[Vec<Placed<'_>>], rows: &[Vec<Placed<'_>>]) -> Self {
        let count = head.iter().chain(rows).flatten().map(|placed| placed.columns.end).max().unwrap_or(0);
        // For each column, its least width, and how much of its text explains.
        let (mut widths, mut explaining) = (vec![0; count], vec![0; count]);
        for placed in head.iter().flatten().filter(|placed| placed.columns.len() == 1) {
            widths[placed.columns.start] = widths[placed.columns.start].max(placed.extent.longest_piece);
        }
        for placed in rows.iter().flatten().filter(|placed| placed.columns.len() == 1) {
            let column = placed.columns.start;
            widths[column] = widths[column].max(placed.extent.least_width(column));
            if column > 0 && placed.extent.explains() {
                explaining[column] += placed.extent.length;
            }
        }
        let all_explaining: usize = explaining.iter().sum();
        let has_explanation = all_explaining > 0;
        let rem = widths.iter().sum::<usize>() as f32 * CHARACTER_REM + count as f32 * CELL_PADDING_REM;
        let step = WIDTH_STEPS.into_iter().find(|&step| f32::from(step) >= rem).unwrap_or(WIDTH_STEPS[9]);
        let stacks = count > 1 && (has_explanation || count <= MOST_COLUMNS_OF_A_LIST);
        let is_the_explanation = |column: usize| explaining[column] * 5 > all_explaining * 4;
        let names = rows.iter().enumerate().filter_map(|(row, cells)| {
            let first = cells.first().filter(|first| first.columns == (0..1))?;
            (first.extent.longest_word > LONGEST_UNBROKEN).then_some((first.extent.longest_word, row))
        });
        Self {
            needs: stacks.then_some(step),
            is_labelled: (0..count).map(|column| stacks && column > 0 && !is_the_explanation(column)).collect(),
            longest_name: names.max().filter(|_| has_explanation).map(|(_, row)| row),
        }
    }
}
