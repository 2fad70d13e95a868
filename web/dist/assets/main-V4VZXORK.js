/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-5HGA5IBO.js";import"./chunk-ASIB4XJ2.js";import"./chunk-PX2OQ32E.js";
