//! What a Paste button gets on a browser's page.

use std::sync::{Arc, Mutex};

use egui::{Context, Event, FullOutput, OutputCommand, RawInput, ViewportCommand};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// May ask the user first, and fails if it is not allowed.
    #[wasm_bindgen(js_name = readClipboard)]
    fn read_clipboard() -> Promise;
}

/// The clipboard's text or, where the browser withholds that, what was last copied here.
#[derive(Default)]
pub struct Clipboard {
    copied: Option<String>,
    pasted: Arc<Mutex<Option<String>>>,
}

impl egui::Plugin for Clipboard {
    fn debug_name(&self) -> &'static str {
        "clipboard"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        let pasted = self.pasted.lock().ok().and_then(|mut text| text.take());
        input.events.extend(pasted.map(|text| Event::Paste(text.replace("\r\n", "\n"))));
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.copied = Some(text.clone());
            }
        }
        let mut commands = output.viewport_output.values().flat_map(|it| &it.commands);
        if commands.any(|command| *command == ViewportCommand::RequestPaste) {
            let (context, copied, pasted) =
                (context.clone(), self.copied.clone(), Arc::clone(&self.pasted));
            let reading = JsFuture::from(read_clipboard());
            spawn_local(async move {
                let text = reading.await.ok().and_then(|text| text.as_string());
                if let Ok(mut pasted) = pasted.lock() {
                    *pasted = text.or(copied);
                }
                context.request_repaint();
            });
        }
    }
}
