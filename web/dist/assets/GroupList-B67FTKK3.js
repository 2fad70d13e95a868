/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-QRFYHKYA.js";import"./chunk-QLD46IRW.js";import"./chunk-DCULQY4H.js";import"./chunk-5ZQTV6CJ.js";import"./chunk-KG5ELNJ2.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
