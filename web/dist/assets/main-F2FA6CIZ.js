/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-F657I4VS.js";import"./chunk-TQEGMQ26.js";import"./chunk-PX2OQ32E.js";
