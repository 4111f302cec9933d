//! Page addresses.

use shared::route::Route;

const ID: &str = "0123456789abcdef0123456789abcdef";

#[test]
fn every_released_address_is_read_and_written_back_as_it_was() {
    let fixed = "/ /scores /profile /settings /about /statistics /statistics/mines /link /link/K7QM-3XWD /swap /slide \
                 /mines /mines/tutorial /mines/custom /mines/help /words /words/scores /daily /daily/swap /daily/words-de";
    let with_ids =
        ["/replay", "/challenge", "/swap/play", "/words/play"].map(|start| format!("{start}/{ID}"));
    for path in fixed.split(' ').chain(with_ids.iter().map(String::as_str)) {
        assert_eq!(path.parse::<Route>().unwrap().to_string(), path);
        assert_eq!(format!("{path}/").parse::<Route>(), path.parse());
    }
}

#[test]
fn an_address_that_names_no_page_is_refused() {
    for path in [
        "/swapped",
        "/swap/help",
        "/statistics/chess",
        "/replay/1",
        "/swap/play",
        "/scores/more",
        "/daily/chess",
    ] {
        assert!(path.parse::<Route>().is_err(), "{path}");
    }
}

#[test]
fn an_address_that_leads_each_device_to_itself_is_known() {
    use shared::route::is_only_for_this_machine;
    for address in [
        "http://localhost:3000",
        "http://127.0.1.1/games",
        "http://[::1]:80",
        "http://0.0.0.0:3000",
        "https://box.localhost",
    ] {
        assert!(is_only_for_this_machine(address), "{address}");
    }
    for address in [
        "http://192.168.1.20:3000",
        "https://localhost.example.org",
        "http://127.example.org/localhost",
        "http://[::12]",
    ] {
        assert!(!is_only_for_this_machine(address), "{address}");
    }
}
