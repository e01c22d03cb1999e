//! What needs a display: the system's file dialog, and pictures on the clipboard.

use std::io;
use std::sync::mpsc::Sender;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use arboard::{Clipboard, ImageData};
use image::RgbaImage;
use rfd::FileDialog;

use crate::platform::interface::{Access, FileRequest, Picked};
use crate::text::tr;

/// With no system dialog, rfd answers at once just as if it was cancelled. No person is this quick.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);

pub struct Display {
    blank_dialog: FileDialog,
    /// Kept open, since on Linux what was copied goes with it.
    clipboard: Mutex<Option<Clipboard>>,
}

impl Display {
    pub const fn new(blank_dialog: FileDialog) -> Self {
        Self { blank_dialog, clipboard: Mutex::new(None) }
    }

    pub fn pick_file(&self, request: &FileRequest, reply: Sender<Picked>) {
        let (dialog, access) = (self.dialog(request), request.access);
        thread::spawn(move || {
            let asked = Instant::now();
            let path = match access {
                Access::Open | Access::Photograph => dialog.pick_file(),
                Access::OpenFolder => dialog.pick_folder(),
                Access::Save => dialog.save_file(),
            };
            _ = reply.send(match path {
                Some(path) => Picked::Path(path),
                None if asked.elapsed() < QUICKEST_CANCEL => Picked::NoDialog,
                None => Picked::Cancelled,
            });
        });
    }

    fn dialog(&self, request: &FileRequest) -> FileDialog {
        let FileRequest { heading, access, endings, start } = request;
        let mut dialog = self.blank_dialog.clone().set_title(heading);
        if !endings.is_empty() {
            let patterns: Vec<String> = endings.iter().map(|ending| pattern(ending)).collect();
            dialog = dialog.add_filter(endings.join(", "), &patterns);
            // macOS merges all filters into one, and has no pattern for any file.
            if !cfg!(target_os = "macos") {
                dialog = dialog.add_filter(tr!("picker-all-files"), &["*"]);
            }
        }
        if let Some(folder) = start.ancestors().find(|folder| folder.is_dir()) {
            dialog = dialog.set_directory(folder);
        }
        if let (Access::Save, Some(name)) = (access, start.file_name()) {
            dialog = dialog.set_file_name(name.to_string_lossy());
        }
        dialog
    }

    pub fn copy_picture(&self, picture: &RgbaImage) -> io::Result<()> {
        let mut kept = self.clipboard.lock().unwrap_or_else(PoisonError::into_inner);
        let clipboard = match &mut *kept {
            Some(clipboard) => clipboard,
            None => kept.insert(Clipboard::new().map_err(io::Error::other)?),
        };
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        let image = ImageData { width, height, bytes: picture.as_raw().into() };
        clipboard.set_image(image).map_err(io::Error::other)
    }
}

/// What matches `ending` in any letter case. Only Linux's dialogs tell cases apart, and only they
/// take a glob.
fn pattern(ending: &str) -> String {
    if cfg!(any(windows, target_os = "macos")) {
        return ending.to_owned();
    }
    ending.chars().map(|letter| format!("[{letter}{}]", letter.to_ascii_uppercase())).collect()
}
