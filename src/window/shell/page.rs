//! Opening the window on a browser's page, and what passes between the two. `web/site/main.js` and
//! `web/site/worker.js` call this.

use std::sync::{Arc, Mutex};

use egui::{Color32, Context, Event, FullOutput, Key, Modifiers, RawInput, TextStyle, Ui};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::app::{App, Launch};
use super::page_clipboard::Clipboard;
use super::worker::{WarmUp, answer_as_worker};
use crate::platform::Browser;
use crate::text::{Language, msg};
use crate::window::widgets::{self, Memo};

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// Puts the verdict where a screen reader finds it.
    #[wasm_bindgen(js_name = showStatus)]
    fn show_status(verdict: &str, title: &str, language: &str);

    /// From now on the browser's Back calls [`Coverline::go_back`], once, and stays on the page.
    #[wasm_bindgen(js_name = catchBack)]
    fn catch_back();
}

#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Option<Vec<u8>> {
    answer_as_worker(request)
}

struct OnPage {
    app: App,
    context: Context,
    status: Memo<(String, String, Language), ()>,
    /// Since Back was last caught.
    is_touched: bool,
    goes_back: bool,
}

impl eframe::App for OnPage {
    fn logic(&mut self, context: &Context, frame: &mut eframe::Frame) {
        self.app.logic(context, frame);
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        if std::mem::take(&mut self.goes_back) {
            let (key, modifiers) = (Key::Escape, Modifiers::NONE);
            let escape =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            input.events.extend([true, false].map(escape));
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if ui.cumulative_frame_nr() == 0 {
            return prepare(ui);
        }
        self.app.show(ui);
        // Without a touch in between, a browser takes catching it again for a trap.
        self.is_touched |= ui.input(|input| input.pointer.any_released());
        if widgets::has_dialog(ui) && std::mem::take(&mut self.is_touched) {
            catch_back();
        }
        let status = (self.app.verdict(), self.app.window_title(), Language::current());
        self.status.get(status.clone(), || show_status(&status.0, &status.1, status.2.code()));
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}

/// A blank frame that readies the canvas and the commonest letters. With the first real frame in
/// the same step, the page would stand still for too long.
fn prepare(ui: &Ui) {
    let letters: String = ('a'..='z').collect();
    for style in [TextStyle::Body, TextStyle::Button] {
        _ = ui.painter().layout_no_wrap(letters.clone(), style.resolve(ui.style()), Color32::WHITE);
    }
    ui.request_repaint();
}

#[wasm_bindgen]
pub struct Coverline {
    runner: eframe::WebRunner,
    browser: Browser,
    controls: Controls,
}

#[wasm_bindgen]
impl Coverline {
    /// Fails if the browser has no WebGL.
    pub async fn start(canvas: HtmlCanvasElement) -> Result<Coverline, JsValue> {
        let (browser, runner) = (Browser::open().await, eframe::WebRunner::new());
        browser.have_done(&WarmUp).await;
        let platform = Arc::new(browser.clone());
        let start: eframe::AppCreator<'_> = Box::new(|setup| {
            let context = setup.egui_ctx.clone();
            context.add_plugin(Clipboard::default());
            let app = App::new(&context, platform, Launch::default(), Language::of_the_system());
            Ok(Box::new(OnPage {
                app,
                context,
                status: Memo::default(),
                is_touched: false,
                goes_back: false,
            }))
        });
        runner.start(canvas, eframe::WebOptions::default(), start).await?;
        Ok(Self { runner, browser, controls: Controls::default() })
    }

    fn with_app<T>(&self, action: impl FnOnce(&mut App, &Context) -> T) -> Option<T> {
        let page = &mut *self.runner.app_mut::<OnPage>()?;
        page.context.request_repaint();
        Some(action(&mut page.app, &page.context))
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&self, address: &str) {
        self.with_app(|app, _| app.open_link(address));
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&self, name: &str, bytes: Vec<u8>) {
        self.with_app(|app, context| app.open_file(context, &self.browser.receive(name, bytes)));
    }

    /// Closes the dialog that is open, as Escape does.
    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back(&self) {
        if let Some(mut page) = self.runner.app_mut::<OnPage>() {
            page.goes_back = widgets::has_dialog(&page.context);
            page.context.request_repaint();
        }
    }

    #[wasm_bindgen(js_name = sayStorageIsRefused)]
    pub fn say_storage_is_refused(&self) {
        self.with_app(|app, _| app.report(msg!("browser-storage-refused")));
    }

    #[wasm_bindgen(js_name = sayStorageMayBeCleared)]
    pub fn say_storage_may_be_cleared(&self) {
        self.with_app(|app, _| app.report(msg!("browser-storage-passing")));
    }

    /// Whether closing the page now would lose something.
    #[wasm_bindgen(js_name = hasUnstoredWork)]
    pub fn has_unstored_work(&self) -> bool {
        self.with_app(|app, _| app.has_unstored_work()).unwrap_or_default()
    }

    #[wasm_bindgen(js_name = hasPanicked)]
    pub fn has_panicked(&self) -> bool {
        self.runner.has_panicked()
    }

    /// Where a point of the map, in squares, is on the page. For tests, as a canvas shows nothing.
    pub fn locate(&self, x: f32, y: f32) -> Option<Vec<f32>> {
        self.with_app(|app, context| {
            let point = app.locate([x, y]) * context.zoom_factor();
            vec![point.x, point.y]
        })
    }

    /// The names and places of what is on screen, as JSON, from the frame after the first call on.
    pub fn controls(&self) -> String {
        self.with_app(|_, context| {
            context.enable_accesskit();
            context.add_plugin(self.controls.clone());
        });
        self.controls.0.lock().map(|it| it.to_string()).unwrap_or_default()
    }
}

#[derive(Clone, Default)]
struct Controls(Arc<Mutex<Value>>);

impl egui::Plugin for Controls {
    fn debug_name(&self) -> &'static str {
        "controls"
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        let zoom = f64::from(context.zoom_factor());
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|tree| &tree.nodes);
        let described = nodes.filter_map(|(_, node)| {
            let bounds = node.bounds()?;
            Some(json!({
                "name": node.label().or(node.value()).unwrap_or_default(),
                "role": format!("{:?}", node.role()),
                "box": ([bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|side| side * zoom)),
            }))
        });
        if let Ok(mut latest) = self.0.lock() {
            *latest = described.collect();
        }
    }
}
