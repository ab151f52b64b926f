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

/// Types into an interactive zsh on a terminal of its own, and reads the line after Tab.
#[cfg(target_os = "linux")]
#[test]
fn zsh_completes_commands_files_and_the_options_of_each() {
    const PRESS_TAB: &str = r#"
        zmodload zsh/zpty
        zpty shell zsh -f -i
        zpty -w shell 'autoload compinit; compinit -u -D; source ./script'
        zpty -w shell 'tell() { print -r -- $BUFFER > line; exit }; zle -N tell; bindkey "^T" tell; echo REA""DY'
        zpty -r shell seen '*READY*'
        zpty -w -n shell "knights-tour $1"$'\t\x14'
        zpty -r shell > /dev/null
        cat line"#;
    let folder = Folder::new();
    folder.write("script", folder.run("completions zsh").out);
    folder.write("homework.txt", "");
    for (typed, completed) in [
        ("sol", "solve"),
        ("homew", "homework.txt"),
        ("--vi", "--view="),
        ("solve --step-", "solve --step-at="),
        ("count --size 6 --by", "count --size 6 --by-start"),
        ("verify a.txt --bl", "verify a.txt --blanks="),
    ] {
        let mut zsh = Command::new("zsh");
        zsh.current_dir(folder.path(""))
            .env("TERM", "xterm")
            .args(["-f", "-c", PRESS_TAB, "zsh", typed]);
        let line = String::from_utf8(zsh.output().expect("zsh must be installed").stdout).unwrap();
        assert_eq!(line.trim(), format!("knights-tour {completed}"));
    }
}
