/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-XBZCGCNN.js";import"./chunk-45KK34EY.js";import"./chunk-75KIRYMU.js";
