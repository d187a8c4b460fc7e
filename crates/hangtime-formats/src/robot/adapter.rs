//! Joining a library's adapter to the solver, so that the team still gets one file.

use super::Language;

/// A library whose pose and velocity the code can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adapter {
    /// `Pose2d` and `ChassisSpeeds`.
    Wpilib2026,
    /// `Pose2d` and `ChassisVelocities`, in the packages as they were renamed.
    Wpilib2027,
}

impl Adapter {
    fn source(self, language: Language) -> &'static str {
        match (self, language) {
            (Self::Wpilib2026, Language::Java) => include_str!("source/wpilib2026/Wpilib.java"),
            (Self::Wpilib2026, Language::Cpp) => include_str!("source/wpilib2026/Wpilib.h"),
            (Self::Wpilib2026, Language::Python) => include_str!("source/wpilib2026/adapter.py"),
            (Self::Wpilib2027, Language::Java) => include_str!("source/wpilib2027/Wpilib.java"),
            (Self::Wpilib2027, Language::Cpp) => include_str!("source/wpilib2027/Wpilib.h"),
            (Self::Wpilib2027, Language::Python) => include_str!("source/wpilib2027/adapter.py"),
        }
    }

    /// The adapter's imports go after the solver's, and the rest of it at the end.
    pub(super) fn added_to(self, solver: &str, language: Language) -> String {
        let (imports, body) = split_after_imports(self.source(language));
        let is_of_solver = |line: &str| line.contains("ShotSolver");
        let imports: String = imports
            .lines()
            .filter(|line| !line.is_empty() && !is_of_solver(line))
            .map(|line| format!("{line}\n"))
            .collect();
        let (head, rest) = split_after_imports(solver);
        let rest = match language {
            // Only a nested class can be public beside the file's own.
            Language::Java => {
                let nested = body.replace("final class", "public static final class");
                let indented: String =
                    nested.lines().map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect();
                format!("{}{indented}}}\n", rest.trim_end().trim_end_matches('}'))
            }
            Language::Cpp => format!("{rest}{body}"),
            Language::Python => format!("{rest}\n{body}"),
        };
        format!("{head}\n{imports}{rest}")
    }
}

fn split_after_imports(source: &str) -> (&str, &str) {
    let is_import =
        |line: &str| ["import ", "from ", "#include "].iter().any(|keyword| line.starts_with(keyword));
    let after = source.split_inclusive('\n').rev().take_while(|line| !is_import(line));
    source.split_at(source.len() - after.map(str::len).sum::<usize>())
}
