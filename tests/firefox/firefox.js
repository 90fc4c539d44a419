import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { launch } from "puppeteer-core";

const NAMES = ["firefox-esr", "firefox"];
const onPath = NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));

/** The studio is at 127.0.0.1, so no name is ever looked up. Firefox's own services are off as well. */
const NO_NETWORK = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.sntp.pools": "",
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "extensions.update.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.webservice.discoverURL": "",
  "media.gmp-manager.updateEnabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.update.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.healthreport.documentServerURI": "",
  "datareporting.usage.uploadEnabled": false,
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.server": "",
  "dom.push.connection.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

/** The Firefox named by FIREFOX, else one on PATH, with a new profile. It saves files in `downloads` unasked. */
export function launchFirefox(downloads) {
  const executablePath = process.env.FIREFOX ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error("There is no Firefox on PATH. Install one, or name it in FIREFOX.");
  return launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1280, height: 720 },
    // Without this, a released Firefox ignores `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    extraPrefsFirefox: {
      ...NO_NETWORK,
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
      // A page may read the clipboard without a prompt, so that a test can see what was copied.
      "dom.events.testing.asyncClipboard": true,
    },
  });
}
