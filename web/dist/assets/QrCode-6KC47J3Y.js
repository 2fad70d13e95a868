/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-BRS3CTUQ.js";import"./chunk-VS4JPAJO.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
