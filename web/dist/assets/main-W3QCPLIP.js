/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-3XMDC6IS.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";
