//! A page as a SCORM 1.2 package, which a course site imports.

use crate::archive::{unzip, zip};

/// In bytes. A page with both scripts in it is under 3 MB.
const LONGEST_PAGE: u64 = 20_000_000;
/// In characters. Moodle takes 255.
const LONGEST_TITLE: usize = 200;

/// XML can hold no control character, and Moodle shows a numeric entity as it is written. So the rest stays as UTF-8.
fn as_xml(title: &str) -> String {
    let shown =
        |mark: char| if mark.is_control() || matches!(mark, '\u{fffe}' | '\u{ffff}') { ' ' } else { mark };
    let title: String = title.chars().take(LONGEST_TITLE).map(shown).collect();
    let title = if title.trim().is_empty() { "Exercises" } else { title.trim() };
    title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// One lesson, which is the `page` itself.
pub fn package(title: &str, page: &str) -> Vec<u8> {
    let title = as_xml(title);
    let manifest = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hangtime.exercises" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="lesson" identifierref="page">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
"#
    );
    zip(&[("imsmanifest.xml", manifest.as_bytes()), ("index.html", page.as_bytes())])
}

/// The page that is in a `package`.
pub fn page(package: &[u8]) -> Option<Vec<u8>> {
    unzip(package, "index.html", LONGEST_PAGE)
}
