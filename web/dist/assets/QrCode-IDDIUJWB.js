/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-7TVSBSKD.js";import"./chunk-3XMDC6IS.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
