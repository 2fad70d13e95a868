/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-5PE3CJO6.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";
