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
