//! Who or what has started the program, and where its output goes.

use std::{
    env,
    fs::File,
    io::{self, IsTerminal},
    process,
};

pub(super) struct Surroundings {
    system: &'static str,
    pub in_terminal: bool,
    prints_to_file: bool,
    /// Whether this is the system's first process, as a container's is.
    is_first_process: bool,
    variables: Vec<String>,
}

impl Surroundings {
    pub(super) fn here() -> Self {
        #[cfg(unix)]
        let output = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
        #[cfg(windows)]
        let output = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
        let output = output.and_then(|output| File::from(output).metadata());
        let variables = env::vars_os().filter(|(_, value)| !value.is_empty());
        Self {
            system: env::consts::OS,
            in_terminal: io::stdout().is_terminal(),
            prints_to_file: output.is_ok_and(|output| output.is_file()),
            is_first_process: process::id() == 1,
            variables: variables.filter_map(|(name, _)| name.into_string().ok()).collect(),
        }
    }

    /// Whether a person is at this computer's own screen.
    pub(super) fn is_desktop(&self) -> bool {
        let has_screen = match self.system {
            // There a double-click opens a terminal, and a service has none.
            "windows" | "macos" => self.in_terminal,
            _ => !self.is_service() && self.has_any(&["DISPLAY", "WAYLAND_DISPLAY"]),
        };
        has_screen && !self.has_any(&["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"])
    }

    /// Whether what we print goes to a file, to systemd's journal or to a service's log.
    pub(super) fn keeps_output(&self) -> bool {
        // A desktop sends its programs' output to the journal too, so that is no sign of a service.
        let to_journal = !self.in_terminal && self.has_any(&["JOURNAL_STREAM"]);
        self.prints_to_file || to_journal || self.is_service()
    }

    fn is_service(&self) -> bool {
        // A terminal inherits systemd's variables from a desktop that systemd started.
        !self.in_terminal
            && (self.is_first_process || self.has_any(&["INVOCATION_ID", "HOTSEAT_SERVICE"]))
    }

    fn has_any(&self, names: &[&str]) -> bool {
        self.variables.iter().any(|name| names.contains(&&**name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Surroundings with these signs, which are variables, and the words `terminal`, `file` and `first`.
    fn with(system: &'static str, signs: &str) -> Surroundings {
        Surroundings {
            system,
            in_terminal: signs.contains("terminal"),
            prints_to_file: signs.contains("file"),
            is_first_process: signs.contains("first"),
            variables: signs.split(' ').map(String::from).collect(),
        }
    }

    #[test]
    fn only_a_person_at_the_screen_gets_a_browser() {
        for (system, signs, expected) in [
            ("windows", "terminal", true),
            ("windows", "", false),
            ("windows", "terminal SSH_CLIENT", false),
            ("macos", "terminal", true),
            ("macos", "DISPLAY", false),
            ("macos", "terminal SSH_TTY", false),
            ("linux", "DISPLAY", true),
            ("linux", "DISPLAY JOURNAL_STREAM", true),
            ("linux", "terminal WAYLAND_DISPLAY INVOCATION_ID", true),
            ("linux", "terminal", false),
            ("linux", "terminal DISPLAY SSH_CONNECTION", false),
            ("linux", "DISPLAY INVOCATION_ID", false),
            ("linux", "DISPLAY first", false),
        ] {
            assert_eq!(with(system, signs).is_desktop(), expected, "{system} {signs}");
        }
    }

    #[test]
    fn output_is_kept_by_files_the_journal_and_services() {
        for signs in ["file", "first", "JOURNAL_STREAM", "INVOCATION_ID", "HOTSEAT_SERVICE"] {
            assert!(with("linux", signs).keeps_output(), "{signs}");
        }
        for signs in ["", "terminal first JOURNAL_STREAM INVOCATION_ID HOTSEAT_SERVICE"] {
            assert!(!with("linux", signs).keeps_output(), "{signs}");
        }
    }
}
