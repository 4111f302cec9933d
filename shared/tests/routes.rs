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

#[test]
fn an_address_of_a_private_network_is_told_from_a_public_one() {
    let is_nearby = |host: &str| shared::route::is_only_for_this_network(&format!("http://{host}/box"));
    for host in ["192.168.1.20:3000", "10.0.0.7", "172.31.0.1", "pi.local:3000", "nas", "[fd00::7]:3000"] {
        assert!(is_nearby(host), "{host}");
    }
    for host in ["172.32.0.1", "203.0.113.9:3000", "10.example.org", "local.example.org", "[2001:db8::7]"] {
        assert!(!is_nearby(host), "{host}");
    }
}
