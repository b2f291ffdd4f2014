//! The page at `/`.

use crate::harness::*;

#[test]
fn the_page_says_how_to_get_an_account_and_refers_to_nothing_outside_itself() {
    for (registration, sentence) in
        [("invite", "an invite code"), ("open", "Anyone can"), ("closed", "no new accounts")]
    {
        let host = Host::start(&Storage::sqlite(), &format!("--registration {registration}"));
        let api = host.api();
        let page = api.send(api.get("/"));
        assert!(page.text.contains("How to connect") && page.text.contains(sentence));
        let policy = page.headers["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'"));
        let text = page.text.replace(r#"href="data:"#, "");
        for reference in ["href=", "src=", "url(", "@import"] {
            assert!(!text.contains(reference), "{reference}");
        }
    }
}
