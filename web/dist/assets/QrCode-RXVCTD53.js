/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-DFKRGTJG.js";import"./chunk-XPLDOTVO.js";import"./chunk-RBGIQCBZ.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
