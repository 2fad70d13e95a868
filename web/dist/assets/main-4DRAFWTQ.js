/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-JBH6ROML.js";import"./chunk-H2RNM6DF.js";import"./chunk-75KIRYMU.js";
