//! The command `licences`.

use serde_json::json;

use super::Format;
use crate::licences::Notices;
use crate::text::tr;

pub(super) fn run(format: Format) -> String {
    let notices = Notices::built_in();
    let text = || {
        let mut parts = Vec::new();
        for (heading, notices) in
            [(tr!("licences-fonts"), &notices.fonts), (tr!("licences-crates"), &notices.crates)]
        {
            parts.push(format!("# {heading}"));
            for notice in notices {
                parts.push(format!("## {}: {}", notice.licence, notice.covers.join(", ")));
                parts.push(notice.text.clone());
            }
        }
        parts.join("\n\n")
    };
    format.choose(|| json!(notices), text)
}
