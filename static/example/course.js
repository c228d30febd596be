// The host's side of an embed, for teachers to copy. The app itself never loads this file.
"use strict";

// Give each frame the height that it asks for.
addEventListener("message", (event) => {
  if (event.data?.subject !== "lti.frameResize") return;
  for (const frame of document.querySelectorAll("iframe")) {
    if (frame.contentWindow === event.source) frame.height = `${event.data.height}`;
  }
});

// Let the buttons in the text drive the first frame.
addEventListener("click", (event) => {
  const link = event.target instanceof HTMLElement && event.target.dataset.link;
  if (link)
    document
      .querySelector("iframe")
      ?.contentWindow?.postMessage({ subject: "dp-stepper.load", link }, "*");
});
