use crate::Folder;

#[test]
fn reasons_and_errors_come_in_chinese_but_json_keys_and_status_do_not() {
    let folder = Folder::new();
    let answer = folder.run("--lang zh solve --size 3 --format json").json();
    assert_eq!(
        (
            answer["status"].as_str(),
            answer["reason"].as_str().map(|text| text.starts_with("没有任何一步"))
        ),
        (Some("impossible"), Some(true))
    );
    folder.assert_refuses("solve --size 0 --lang=zh-CN", "至少要有一行一列");
    folder.assert_refuses("solve --lang zh --sise 8", "不能使用“--sise”");
    folder.assert_refuses("verify missing --lang zh", "不存在");
    assert!(folder.run("--lang zh --help").out.contains("选项："));
    folder.assert_refuses("solve --lang fr", "en, zh");
}

#[cfg(target_os = "linux")]
#[test]
fn the_system_language_is_the_default() {
    let folder = Folder::new();
    let output = folder.command("solve --size 3").env("LANGUAGE", "zh_CN").output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().starts_with("无解。"));
}

#[test]
fn the_help_of_an_option_names_each_of_its_values_in_both_languages() {
    let folder = Folder::new();
    for (command, options) in [
        ("", "--view --style"),
        ("solve", "--best --format --paper --solver --style --symmetry --tie-break"),
        ("list", "--format"),
        ("count", "--format"),
        ("verify -", "--blanks --format"),
        ("puzzle", "--format --grade --per-page"),
    ] {
        for option in options.split(' ') {
            let refusal = folder.run(format!("{command} {option} none-such").trim()).err;
            let (_, values) = refusal.split_once("one of: ").expect(&refusal);
            for language in ["en", "zh"] {
                let help = folder.run(format!("{command} --lang {language} --help").trim()).out;
                let mut entries = help.split("\n      --");
                let own = entries.find(|entry| entry.starts_with(&option[2..])).unwrap();
                for value in values.trim_end().trim_end_matches('.').split(", ") {
                    assert!(own.contains(value), "{command} {option} lacks {value}: {own}");
                }
            }
        }
    }
}
