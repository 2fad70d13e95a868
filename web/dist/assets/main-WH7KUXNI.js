/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-VS4JPAJO.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";
