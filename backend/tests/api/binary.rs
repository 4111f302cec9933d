//! Runs the real binary.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    net::SocketAddr,
    process::{Child, Command, Stdio},
};

use tempfile::NamedTempFile;

use crate::{browser::Browser, database::Database};

pub const BINARY: &str = env!("CARGO_BIN_EXE_puzzlebox");

pub fn puzzlebox(database: &Database) -> Command {
    with_settings(Command::new(BINARY), database)
}

/// The binary as a shell starts it after `preamble`.
pub fn puzzlebox_after(preamble: &str, database: &Database) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", &format!("{preamble}; exec \"$0\""), BINARY]);
    with_settings(shell, database)
}

pub fn with_settings(mut command: Command, database: &Database) -> Command {
    command
        .env_clear()
        .env("PORT", "0")
        .env("DATA_DIR", database.folder())
        .env("DATABASE_URL", &database.url);
    command
}

#[track_caller]
pub fn succeeds(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The one line with which the command fails.
#[track_caller]
pub fn fails(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), complaint.lines().count()), (Some(1), 1), "{complaint}");
    complaint.trim_end().to_owned()
}

/// The path and the query of a new link.
pub fn host_link(database: &Database) -> String {
    let printed = succeeds(puzzlebox(database).args(["host-link", "--port", "4000"]));
    printed.trim_end().strip_prefix("http://localhost:4000").unwrap().to_owned()
}

pub fn signal(child: &Child, name: &str) {
    succeeds(Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]));
}

/// A serving process, killed when dropped.
pub struct Process {
    pub child: Child,
    pub address: SocketAddr,
    log: NamedTempFile,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        let mut child = command.stdout(Stdio::piped()).stderr(File::create(&log).unwrap()).spawn().unwrap();
        let mut ready = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut ready).unwrap();
        let port = ready
            .trim_end()
            .strip_prefix("Puzzlebox is ready at http://localhost:")
            .map(|rest| rest.split('/').next().unwrap().parse().unwrap());
        let process = Self { child, address: ([127, 0, 0, 1], port.unwrap_or(0)).into(), log };
        assert!(port.is_some(), "{ready}{}", process.log());
        process
    }

    pub fn browser(&self) -> Browser {
        Browser::new(self.address)
    }

    /// A browser that has opened a host's link.
    pub async fn host(&self, database: &Database) -> Browser {
        let browser = self.browser();
        assert_eq!(browser.get(&host_link(database)).await.status, 303);
        browser
    }

    pub fn health(&self, database: &Database) -> Command {
        let mut command = puzzlebox(database);
        command.arg("health").env("PORT", self.address.port().to_string());
        command
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    pub fn signal(&self, name: &str) {
        signal(&self.child, name);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}
