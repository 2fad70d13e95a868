/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-NV4RYOIY.js";import"./chunk-H2RNM6DF.js";import"./chunk-75KIRYMU.js";
