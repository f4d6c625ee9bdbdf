/** The way into the endgame drills. */

/** @import { App } from "../../app/controller.js" */

/** @param {App} app */
export const route = (app) => app.router.go("learn");
