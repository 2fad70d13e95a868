/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-QO7RO72G.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";
