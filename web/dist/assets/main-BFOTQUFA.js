/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-3U3CWV3E.js";import"./chunk-H2RNM6DF.js";import"./chunk-75KIRYMU.js";
