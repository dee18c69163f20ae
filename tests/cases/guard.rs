//! No command replaces what it reads, or a file of another kind.

use crate::{copy_of, words};

#[test]
fn inputs_and_files_of_other_kinds_are_left_alone() {
    let folder = copy_of("");
    folder.write("notes", "a week's work");
    folder.write("surfaces_0000.vtp", "a mesh");
    folder.write("drawn.toml", folder.read("meshes/concave.toml").replace("concave.obj", "surfaces_0000.vtp"));
    let (table, inp) = ("tables/insertions-overwritten/acl.csv", "meshes/tet.inp");
    for (command, file, cause) in [
        ("fit meshes/tet.inp -o", "tables/toy.toml", "is not one fitted surface"),
        ("fit meshes/tet.inp -o", "meshes/concave.obj", "is not one fitted surface"),
        ("fit meshes/tet.inp -o", inp, "already uses"),
        ("protocol tables/insertions-overwritten laxity -o", table, "already uses"),
        ("simulate meshes/../tables/insertions-overwritten -o", table, "already uses"),
        ("simulate knee -o", "notes", "is not a table"),
        ("inspect knee --report", "notes", "is not a web page"),
        ("export knee -o", "notes", "is not an FMU"),
        ("new knee", "notes", "a folder is needed"),
    ] {
        let before = folder.read(file);
        let message = folder.fail(&words(&format!("{command} {file}")));
        assert!(message.contains(cause) && folder.read(file) == before, "{command} {file}: {message}");
    }
    assert!(folder.fail(&words("inspect drawn.toml --vtk .")).contains("already uses"));
}

#[test]
fn a_command_replaces_its_own_earlier_result() {
    let folder = copy_of("");
    for command in [
        "fit meshes/tet.inp -o a.toml",
        "simulate tables/toy.toml --stop 0 -o a.dat --report page --vtk frames",
        "export tables/toy.toml -o a.zip",
    ] {
        folder.run(&words(command));
        folder.run(&words(command));
    }
    assert!(folder.read("a.dat").contains("flexion.value"));
}

#[test]
fn unwritable_output_is_found_before_the_work() {
    let folder = copy_of("meshes");
    // The work would fail on the missing mesh.
    std::fs::remove_file(folder.path("concave.obj")).unwrap();
    folder.write("locked.csv", "old");
    let mut permissions = folder.path("locked.csv").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(folder.path("locked.csv"), permissions).unwrap();
    for (command, cause) in [
        ("simulate concave.toml -o locked.csv", "read-only"),
        ("export concave.toml -o none/a.fmu", "folder does not exist"),
        ("protocol concave.toml laxity --vtk tet.inp/frames", "a folder is needed"),
        ("calibrate concave.toml --data locked.csv -o tet.inp/fitted", "a folder is needed"),
    ] {
        let message = folder.fail(&words(command));
        assert!(message.contains(cause), "{command}: {message}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupt_leaves_no_temporary_file() {
    use std::process::Command;

    let folder = copy_of("tables");
    folder.run(&words("export toy.toml -o toy.fmu"));
    folder.write("long.csv", format!("anterior.load\n{}", "100\n".repeat(400_000)));
    std::fs::create_dir(folder.path("temporary")).unwrap();
    let left = || folder.path("temporary").read_dir().unwrap().count();
    // A shell has its background jobs ignore Ctrl+C, and this test may be one.
    let mut command = Command::new("env");
    command
        .args(["--default-signal", env!("CARGO_BIN_EXE_jointfmu")])
        .args(words("simulate toy.fmu -i long.csv -o r.csv"));
    let mut child = command.current_dir(folder.path("")).env("TMPDIR", folder.path("temporary")).spawn().unwrap();
    while left() == 0 {
        assert!(child.try_wait().unwrap().is_none(), "it ended before it unpacked the FMU");
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!((child.wait().unwrap().code(), left(), folder.path("r.csv").exists()), (Some(130), 0, false));
}
