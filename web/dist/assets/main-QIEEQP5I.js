/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-2OKPTSMY.js";import"./chunk-KG5ELNJ2.js";import"./chunk-PX2OQ32E.js";
