//! Starting other programs, and waiting for them.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// A process that is killed when this is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn spawn(command: &mut Command) -> Running {
    Running(command.stdout(Stdio::null()).spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")))
}

/// Runs `command` to its end, with this input.
pub fn feed(command: &mut Command, input: &[u8]) {
    let mut process = spawn(command.stdin(Stdio::piped()).stderr(Stdio::null()));
    process.0.stdin.take().unwrap().write_all(input).unwrap();
    assert!(process.0.wait().unwrap().success(), "{command:?}");
}

/// What `command` prints, if it succeeds.
pub fn output_of(command: &mut Command) -> Option<String> {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// Asks until there is an answer. The limit only keeps a broken test from hanging.
pub fn wait_for<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(started.elapsed() < Duration::from_secs(60), "gave up waiting for {what}");
        sleep(Duration::from_millis(20));
    }
}
