use std::process::Command;

use crate::Folder;

#[test]
fn every_shell_gets_the_options_under_the_programs_name() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Folder::new().run(&format!("completions {shell}")).out;
        assert!(script.contains("search-anyway") && script.contains(" knights-tour"), "{shell}");
    }
}

/// Calls whatever function bash has registered for the program, as a press of Tab does.
#[cfg(unix)]
#[test]
fn bash_completes_commands_and_the_options_of_each() {
    const PRESS_TAB: &str = r#"
        source ./script
        read -r -a registered <<< "$(complete -p knights-tour)"
        COMP_WORDS=(knights-tour "$@")
        COMP_CWORD=$#
        "${registered[-2]}" knights-tour "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        echo "${COMPREPLY[*]}""#;
    let folder = Folder::new();
    folder.write("script", folder.run("completions bash").out);
    for (typed, offered) in [
        ("so", "solve"),
        ("--vi", "--view"),
        ("solve --ste", "--steps --step-at"),
        ("count --size 6 --by", "--by-start"),
        ("list --sa", "--sample"),
        ("verify a.txt --bl", "--blanks"),
        ("completions z", "zsh"),
    ] {
        let mut bash = Command::new("bash");
        bash.current_dir(folder.path(""))
            .args(["--norc", "-c", PRESS_TAB, "bash"])
            .args(typed.split(' '));
        assert_eq!(
            String::from_utf8(bash.output().unwrap().stdout).unwrap().trim(),
            offered,
            "{typed}"
        );
    }
}
