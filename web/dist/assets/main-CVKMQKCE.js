/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-GU7JIFEE.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";
