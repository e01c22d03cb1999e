//! Every speed that the manual states, but for the race with libtcod in `peer.py`.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/common/random.rs"]
mod random;

use std::sync::Arc;

use coverline::audit::Audit;
use coverline::board::{Board, Mover, Shooter};
use coverline::files::{BuiltIn, MapFile, Margins};
use coverline::grid::Dimensions;
use coverline::map::{Figure, FigureId, Position, Side};
use coverline::overlay::{self, CoverLines, Exposure, Threats};
use coverline::platform::Memory;
use coverline::progress::Progress;
use coverline::text::Language;
use coverline::window::{App, Launch};
use coverline::wording::ruling;
use divan::Bencher;
use egui::{Event, PointerButton, RawInput, Rect};

fn main() {
    divan::main();
}

const STANDARD: [&str; 3] = ["station", "open", "cluttered"];

/// Each has 30 figures.
fn position(name: &str) -> Position {
    let dice = &mut random::dice(1);
    let (width, height, clutter) = match name {
        "open" => (34, 22, 0.1),
        "cluttered" => (34, 22, 0.5),
        "open, 108x70" => (108, 70, 0.02),
        "cluttered, 108x70" => (108, 70, 0.5),
        "cluttered, 200x200" => (200, 200, 0.5),
        _ => {
            let mut position = BuiltIn::STATION.load().position;
            while position.figures.len() < 30 {
                let at = random::square(dice, Dimensions::STANDARD);
                if position.map.terrain[at].bears_a_figure() && position.figure_at(at).is_none() {
                    position.figures.push(Figure::new(Side::ALL[position.figures.len() % 2], at));
                }
            }
            return position;
        }
    };
    random::position(dice, Dimensions::new(width, height).unwrap(), clutter, 30)
}

/// From the position to the verdict in words, for each pair of enemies in turn.
#[divan::bench(args = STANDARD, sample_count = 900, sample_size = 1)]
fn ruling(bencher: Bencher<'_, '_>, name: &str) {
    let whole = Board::new(position(name));
    let attackers = whole.position().figure_ids().map(|id| whole.piece(id));
    let pairs: Vec<_> = attackers
        .flat_map(|attacker| whole.enemies_of(attacker).map(move |target| (attacker, target)))
        .collect();
    let mut pairs = pairs.into_iter().cycle();
    bencher.with_inputs(|| pairs.next().unwrap()).bench_local_values(|(attacker, target)| {
        let board = Board::new(whole.position().clone());
        ruling::shot_with_readings(&board, &Shooter::new(&board, attacker).shoot(target))
            .to_string()
    });
}

/// Asks `question` of each figure in turn.
fn each_figure<T>(bencher: Bencher<'_, '_>, name: &str, question: impl Fn(&Board, FigureId) -> T) {
    let board = Board::new(position(name));
    let mut figures = (0..30).map(FigureId).cycle();
    bencher.with_inputs(|| figures.next().unwrap()).bench_local_values(|id| question(&board, id));
}

#[divan::bench(args = STANDARD)]
fn reach(bencher: Bencher<'_, '_>, name: &str) {
    each_figure(bencher, name, |board, id| {
        Mover::new(board, board.piece(id)).reach().destinations().count()
    });
}

#[divan::bench(args = STANDARD)]
fn what_it_sees(bencher: Bencher<'_, '_>, name: &str) {
    each_figure(bencher, name, |board, id| overlay::shots_from(board, board.piece(id)));
}

#[divan::bench(args = STANDARD)]
fn who_sees_it(bencher: Bencher<'_, '_>, name: &str) {
    each_figure(bencher, name, |board, id| overlay::shots_at(board, board.piece(id)));
}

#[divan::bench(args = STANDARD)]
fn cover_lines(bencher: Bencher<'_, '_>, name: &str) {
    each_figure(bencher, name, |board, id| {
        CoverLines::new(board, board.piece(id), board.piece(id).at.top_left())
    });
}

#[divan::bench(args = STANDARD)]
fn where_to_attack_from(bencher: Bencher<'_, '_>, name: &str) {
    each_figure(bencher, name, |board, id| {
        let attacker = board.piece(id);
        let nearest =
            board.enemies_of(attacker).min_by_key(|enemy| (enemy.at - attacker.at).steps());
        overlay::firing_places(board, attacker, nearest.unwrap())
    });
}

#[divan::bench(args = STANDARD, sample_count = 60)]
fn threat(bencher: Bencher<'_, '_>, name: &str) {
    each_figure(bencher, name, |board, id| {
        Progress::unwatched(|progress| {
            Threats::to(&board.without_figure(id), board.position().figure(id), progress)
        })
    });
}

#[divan::bench(args = ["station", "cluttered, 200x200"], sample_count = 20)]
fn exposure(bencher: Bencher<'_, '_>, name: &str) {
    let position = position(name);
    bencher.bench(|| {
        Progress::unwatched(|progress| Exposure::new(&Board::new(position.clone()), progress))
    });
}

#[divan::bench(args = ["station", "open", "open, 108x70", "cluttered, 108x70"], sample_count = 5)]
fn audit(bencher: Bencher<'_, '_>, name: &str) {
    let position = position(name);
    bencher.bench(|| Progress::unwatched(|progress| Audit::new(&position, progress)));
}

/// One frame of the editor at 1280x720, tessellation included, while a room is being dragged out.
#[divan::bench(args = ["station", "cluttered, 200x200"])]
fn frame(bencher: Bencher<'_, '_>, name: &str) {
    let (computer, context) = (Memory::default(), egui::Context::default());
    computer.put("map.toml", MapFile::text(&position(name), &Margins::default(), None));
    let launch =
        Launch { file: Some("map.toml".into()), edit: true, no_skin: true, language: None };
    let mut app = App::new(&context, Arc::new(computer), launch, Language::English);
    let mut frame = |events| {
        let screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, [1280.0, 720.0].into()));
        let mut output = context
            .run_ui(RawInput { screen_rect, events, ..RawInput::default() }, |ui| app.show(ui));
        output.textures_delta.clear();
        context.tessellate(output.shapes, output.pixels_per_point)
    };
    let press = Event::PointerButton {
        pos: [300.0, 200.0].into(),
        button: PointerButton::Primary,
        pressed: true,
        modifiers: Default::default(),
    };
    for events in [vec![], vec![], vec![press]] {
        frame(events);
    }
    let mut places = (0..200_u8)
        .map(|step| Event::PointerMoved([400.0 + f32::from(step), 400.0].into()))
        .cycle();
    bencher.bench_local(|| frame(places.next().into_iter().collect()));
}
