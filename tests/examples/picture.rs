//! Makes the picture in the README from the real game: `cargo run --example picture`.

use std::{fmt::Write, fs};

use harness::{Home, Terminal, in_workspace};
use vt100::{Cell, Color};

const COLUMNS: u16 = 80;
const ROWS: u16 = 24;

/// The size of a cell and of the margin, in pixels.
const CELL_WIDTH: u16 = 10;
const CELL_HEIGHT: u16 = 20;
const MARGIN: u16 = 16;

fn main() -> anyhow::Result<()> {
    let home = Home::default();
    home.feed("hilow --seed demo", "l\nl\nh\nl\nl\nl\nl\nh\nl\nl\nl\nl\nl\nh\nl\nh\nh\n").ok();
    let mut terminal = Terminal::open(&home, "hilow --seed demo --no-animation", (COLUMNS, ROWS));
    terminal.sees("Is YOUR").settles();
    Ok(fs::write(in_workspace("docs/hilow.svg"), svg(terminal.screen())?)?)
}

fn svg(screen: &vt100::Screen) -> Result<String, std::fmt::Error> {
    let width = COLUMNS * CELL_WIDTH + 2 * MARGIN;
    let height = ROWS * CELL_HEIGHT + 2 * MARGIN;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' font-size='16.6'>\n\
         <rect width='100%' height='100%' rx='10' fill='#171b22'/>\n"
    );
    for row in 0..ROWS {
        let cells: Vec<(u16, &Cell)> = (0..COLUMNS)
            .filter_map(|column| Some((column, screen.cell(row, column)?)))
            .filter(|(_, cell)| !cell.contents().trim().is_empty())
            .collect();
        for (column, cell) in cells {
            writeln!(
                svg,
                "{}",
                draw(cell, MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT)
            )?;
        }
    }
    Ok(svg + "</svg>\n")
}

/// Lines and shading are shapes, as in a good terminal, so that they join up in any font.
fn draw(cell: &Cell, x: u16, y: u16) -> String {
    let ink = match cell.fgcolor() {
        Color::Idx(1) => "#ff7b72",
        Color::Idx(2) => "#6fdd8b",
        Color::Idx(3) => "#e3b341",
        Color::Idx(4) => "#58a6ff",
        Color::Idx(5) => "#d2a8ff",
        Color::Idx(6) => "#56d4dd",
        _ if cell.dim() => "#636e7b",
        _ => "#e6edf3",
    };
    let line = |path| format!("<path d='M{x} {y}{path}' fill='none' stroke='{ink}'/>");
    let heavy =
        |path| format!("<path d='M{x} {y}{path}' fill='none' stroke='{ink}' stroke-width='3'/>");
    match cell.contents() {
        "━" => heavy("m0 10h10"),
        "┃" => heavy("m5 0v20"),
        "┏" => heavy("m10 10h-5v10"),
        "┓" => heavy("m0 10h5v10"),
        "┗" => heavy("m10 10h-5v-10"),
        "┛" => heavy("m0 10h5v-10"),
        "─" => line("m0 10h10"),
        "│" => line("m5 0v20"),
        "╭" => line("m10 10q-5 0-5 5v5"),
        "╮" => line("m0 10q5 0 5 5v5"),
        "╰" => line("m10 10q-5 0-5-5v-5"),
        "╯" => line("m0 10q5 0 5-5v-5"),
        "┌" => line("m10 10h-5v10"),
        "┐" => line("m0 10h5v10"),
        "└" => line("m10 10h-5v-10"),
        "┘" => line("m0 10h5v-10"),
        "░" => format!("<path d='M{x} {y}h10v20h-10' fill='{ink}' opacity='.35'/>"),
        text => {
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            let weight = if cell.bold() { " font-weight='bold'" } else { "" };
            format!("<text x='{x}' y='{}' fill='{ink}'{weight}>{text}</text>", y + 16)
        }
    }
}
