/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-VZQTJREU.js";import"./chunk-5ZQTV6CJ.js";import"./chunk-KG5ELNJ2.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
