//! Puts the data, the styles and the scripts into one file.
//!
//! Each function is a block of JSON, compressed and in base64, which is unpacked when the function
//! is opened. So a large page opens at once, and no name can be read as markup.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

macro_rules! files {
    ($folder:literal, $extension:literal, $($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../../page/", $folder, $name, $extension)))),*]
    };
}

const STYLES: &[(&str, &str)] = files!("styles/", ".css", "frame" "code" "panels");
const SCRIPTS: &[(&str, &str)] = files!(
    "src/", ".js",
    "about" "address" "chart" "code" "data" "dom" "explanation" "findings" "functions" "keys" "lines" "list" "main"
    "stops"
);

pub fn pack(value: &impl Serialize) -> String {
    let json = serde_json::to_vec(value).expect("the value has only strings for keys");
    BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&json, 6))
}

/// The page, with each packed block under its name.
pub fn assemble(blocks: impl Iterator<Item = (String, String)>) -> String {
    let element = |(name, block)| {
        format!("<script type=\"text/plain\" id=\"data-{name}\">{block}</script>\n")
    };
    include_str!("../../../page/page.html")
        .replace("/* styles */", &STYLES.iter().map(|(_, style)| *style).collect::<String>())
        .replace("\"imports\": {}", &format!("\"imports\": {}", imports()))
        .replace("<!-- data -->", &blocks.map(element).collect::<String>())
}

/// An import map lets the scripts stay modules, with no bundler and no request.
fn imports() -> String {
    let entry = |(name, script): &(&str, &str)| {
        (
            format!("#{name}"),
            format!("data:text/javascript;base64,{}", BASE64_STANDARD.encode(script)),
        )
    };
    serde_json::to_string(&SCRIPTS.iter().map(entry).collect::<BTreeMap<_, _>>())
        .expect("the map has only strings")
}
