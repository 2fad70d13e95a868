/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-KPGSDYOO.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";
