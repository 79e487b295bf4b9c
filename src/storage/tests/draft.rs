use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use tempfile::tempdir;

use crate::storage::Draft;

fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = Draft::create(path)?;
    draft.write_all(bytes)?;
    draft.commit().map(drop)
}

#[test]
fn the_old_content_stands_until_the_commit_and_no_draft_is_left() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("grid.txt");
    fs::write(&path, "old").unwrap();
    for (commit, expected) in [(false, "old"), (true, "new")] {
        let mut file = Draft::create(&path).unwrap();
        file.write_all(b"new").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        if commit {
            fs::remove_file(file.commit().unwrap().unwrap()).unwrap();
        } else {
            drop(file);
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), expected);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn a_folder_a_missing_folder_and_a_read_only_file_are_refused() {
    let folder = tempdir().unwrap();
    let locked = folder.path().join("locked.txt");
    fs::write(&locked, "old").unwrap();
    let mut permissions = fs::metadata(&locked).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&locked, permissions).unwrap();
    let refusal = |path| save(path, b"new").unwrap_err().kind();
    let missing = folder.path().join("missing/grid.txt");
    assert_eq!(refusal(folder.path()), ErrorKind::IsADirectory);
    assert_eq!(refusal(&missing), ErrorKind::NotFound);
    assert_eq!(refusal(&locked), ErrorKind::PermissionDenied);
    assert_eq!(fs::read_to_string(&locked).unwrap(), "old");
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempdir().unwrap();
    let (target, link) = (folder.path().join("target.txt"), folder.path().join("link.txt"));
    fs::write(&target, "old").unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("target.txt", &link).unwrap();
    save(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&target).unwrap(), "new");
    assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(windows)]
#[test]
fn a_file_that_another_program_holds_is_waited_for_and_then_said_to_be_open() {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_READ: u32 = 1;
    let folder = tempdir().unwrap();
    let path = folder.path().join("grid.csv");
    fs::write(&path, "old").unwrap();
    let held = fs::OpenOptions::new().read(true).share_mode(FILE_SHARE_READ).open(&path).unwrap();
    let error = save(&path, b"new").unwrap_err();
    assert_eq!((error.kind(), error.to_string()), (ErrorKind::ResourceBusy, "another program has it open".into()));
    assert_eq!((fs::read_to_string(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), ("old".into(), 2));

    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(100));
        drop(held);
    });
    save(&path, b"new").unwrap();
    assert_eq!((fs::read_to_string(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), ("new".into(), 2));
}
